"""One line of the command box, and what all who make them share."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.engine.odds import rehearse
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.model.character import Character
from tryllmagic.search import Finder, searchable

SHOWN = 8
MOST_PEOPLE = 4


class Suggestion(NamedTuple):
    title: str
    price: str
    tone: str
    run: Callable[[], object]
    loose: bool = False  # a guess, which Enter takes only once it is picked
    does: str = ""  # what a spell or a power does, at this level
    in_panel: Callable[[], object] | None = None  # for Shift+Enter: pay for it, and leave its aim in the panel
    plays: Action | None = None  # what `run` is expected to play, so that it can be foreseen
    turns_to: str = ""  # the id of whoever it then shows


def starts(word: str, verb: str, least: int = 3) -> bool:
    return len(word) >= least and verb.startswith(word.lower())


def begun(typed: str, names: Sequence[str]) -> list[int]:
    """The places of the names in which each typed word begins a word, best first."""
    finder = Finder(names)
    return [at for at in finder.plain(typed) if finder.begins(typed, at)]


def named(session: Session, text: str, among: list[Character] | None = None) -> list[Character]:
    people = [who for who in session.on_stage() if session.shown(who)] if among is None else among
    if not searchable(text).strip() or shorthand.parse(text.split()[-1]):
        return []
    return [people[at] for at in islice(begun(text, [who.name for who in people]), MOST_PEOPLE)]


def as_who(session: Session, who: Character, run: Callable[[], object]) -> Callable[[], None]:
    def switch_and_run() -> None:
        session.select(who.id)
        run()

    return switch_and_run


def doing(
    session: Session,
    title: str,
    action: Action,
    price: str | Callable[[Scene], str],
    run: Callable[[], object] | None = None,
) -> Suggestion:
    """With its price from a rehearsal, which rolls nothing; or with the reason why it cannot be done."""
    result, run = rehearse(session.campaign, action), run or (lambda: session.do(action))
    if isinstance(result, Refusal):
        return Suggestion(title, result.reason, "muted", run)
    return Suggestion(title, price if isinstance(price, str) else price(result.scene), "magic", run, plays=action)
