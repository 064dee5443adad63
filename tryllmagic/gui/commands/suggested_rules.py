"""A house rule, by its name or by words of its title: "encumbrance", "10% bonus"."""

from collections.abc import Iterator
from functools import partial

from tryllmagic.gui import campaign
from tryllmagic.gui.commands.suggestion import Suggestion, begun
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.model.house_rules import ABOUT, setting_in_words
from tryllmagic.search import searchable

_LEAST_LETTERS = 3


def _open(session: Session, setting: str) -> None:
    campaign.house_rules.house_rules(session, setting)


def settings(session: Session, text: str) -> Iterator[Suggestion]:
    if not session.is_open or len(text) < _LEAST_LETTERS:
        return
    own = [f"{name} {about.title} {about.also}" for name, about in ABOUT.items()]
    # "house rule load" finds it too, but "house rules" alone is the command.
    typed = " ".join(word for word in searchable(text).split() if word not in ("house", "rule", "rules", "setting"))
    for name in (list(ABOUT)[at] for at in (begun(typed, own) if typed else ())):
        now = setting_in_words(getattr(session.campaign.rules.settings, name))
        yield Suggestion(f"House rule: {ABOUT[name].title}…", f"now {now}", "muted", partial(_open, session, name))
