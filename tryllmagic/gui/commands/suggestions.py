"""What a few typed words could mean, best first, each with its price."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from tryllmagic.gui import clock, tryll
from tryllmagic.gui.commands.table import COMMANDS, PERSONAL, Command
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.spells import casting
from tryllmagic.gui.spells.search import SpellSearch
from tryllmagic.rules.campaign.notes import Note
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.levels import AwardXp
from tryllmagic.rules.clock.passing_time import until_morning
from tryllmagic.rules.clock.resting import Rest
from tryllmagic.rules.encounter.declaring import Declare
from tryllmagic.rules.engine.odds import refusal_of, rehearse
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import SpellWay
from tryllmagic.rules.spells.casting import Cast
from tryllmagic.rules.spells.knowing import is_barred, known_spells
from tryllmagic.rules.spells.memorizing import Forget, Memorize
from tryllmagic.rules.tryll.draining import Drain, can_drain, drain_odds
from tryllmagic.rules.views.previews import hp_change, pool_change
from tryllmagic.rules.words import DAY, HOUR, TURN, count, moment, percent, signed
from tryllmagic.search import Finder, searchable

SHOWN = 8
_PEOPLE = 4
_UNITS = {"rounds": 1, "minutes": 1, "turns": TURN, "hours": HOUR, "days": DAY}
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


class Suggestion(NamedTuple):
    title: str
    price: str
    tone: str
    run: Callable[[], object]
    loose: bool = False  # a guess, which Enter takes only once it is picked


def _starts(word: str, verb: str, least: int = 3) -> bool:
    return len(word) >= least and verb.startswith(word.lower())


class Suggester:
    def __init__(self, session: Session, run: Callable[[str], None], keys_of: Callable[[Command], str]) -> None:
        self.session, self._run, self._keys_of = session, run, keys_of
        self._books: dict[str, SpellSearch] = {}  # kept from one keystroke to the next
        session.changed.connect(self._books.clear)

    def suggest(self, text: str) -> list[Suggestion]:
        found: dict[str, Suggestion] = {}
        for suggestion in self._all(text.split()) if text.strip() else ():
            found.setdefault(suggestion.title, suggestion)
            if len(found) == SHOWN:
                break
        return sorted(found.values(), key=lambda each: each.loose)

    def _all(self, words: list[str]) -> Iterator[Suggestion]:
        session, text = self.session, " ".join(words)
        if words[0].lower() == "note" and words[1:]:
            yield self._doing(
                f"Note: {' '.join(words[1:])}", Note(text=" ".join(words[1:])), lambda _scene: "into the journal"
            )
        yield from self._time(text)
        named = self._named(text)
        # A whole word of a command, such as "rest", beats a name that only begins with it.
        yield from (self._going_to(who) for who in named if searchable(who.name) == searchable(text))
        yield from self._commands(text, lambda title: f"{title} ".startswith(f"{searchable(text)} "))
        yield from map(self._going_to, named)
        for cut in range(min(len(words) - 1, 4), 0, -1):
            for who in self._named(" ".join(words[:cut])):
                yield from self._acts(who, words[cut:], typos=False)
        if _starts(words[0], "drain", 4) and not can_drain(session.who):
            for who in islice((each for each in session.on_stage() if can_drain(session.shown(each))), _PEOPLE):
                yield from self._acts(who, words, typos=False)
        if session.who:
            yield from self._acts(session.who, words, typos=False)
        yield from self._commands(text)
        for who in self._named(words[0]) if words[1:] else []:
            yield from self._commands(" ".join(words[1:]), who=who)
            yield from self._acts(who, words[1:], typos=True)
        if session.who and len(self._named(words[0])) == 0:
            yield from self._acts(session.who, words, typos=True)

    def _named(self, text: str, among: list[Character] | None = None) -> list[Character]:
        """Those with a word in their name that starts with each typed word."""
        people = [who for who in self.session.on_stage() if self.session.shown(who)] if among is None else among
        words = searchable(text).split()
        if not words or shorthand.parse(text.split()[-1]):
            return []
        found = (people[at] for at in Finder(who.name for who in people).plain(text))
        return list(islice((who for who in found if all(f" {w}" in searchable(who.name) for w in words)), _PEOPLE))

    def _as(self, who: Character, run: Callable[[], object]) -> Callable[[], None]:
        def switch_and_run() -> None:
            self.session.select(who.id)
            run()

        return switch_and_run

    def _going_to(self, who: Character) -> Suggestion:
        return Suggestion(f"Go to {who.name}", calling(who), "muted", lambda: self.session.select(who.id))

    def _doing(
        self, title: str, action: Action, price: Callable[[Scene], str], run: Callable[[], object] | None = None
    ) -> Suggestion:
        result, run = rehearse(self.session.campaign, action), run or (lambda: self.session.do(action))
        if isinstance(result, Refusal):
            return Suggestion(title, result.reason, "muted", run)
        return Suggestion(title, price(result.scene), "magic", run)

    def _commands(
        self, text: str, test: Callable[[str], bool] = lambda _title: True, who: Character | None = None
    ) -> Iterator[Suggestion]:
        commands = [each for each in COMMANDS.values() if each.key != "box" and (who is None or each.key in PERSONAL)]
        finder = Finder(command.title for command in commands)
        for at in finder.plain(text):
            command, loose = commands[at], not finder.begins(text, at)
            if not test(searchable(command.title)):
                continue
            run = partial(self._run, command.key)
            if who:
                yield Suggestion(f"{who.name}: {command.title}", "", "muted", self._as(who, run), loose)
            elif command.key == "rest":
                morning = self.session.campaign.minute + sum(until_morning(self.session.campaign.minute))
                yield Suggestion(command.title, f"to {moment(morning)}", "magic", run, loose)
            else:
                yield Suggestion(
                    command.title, command.need(self.session) or self._keys_of(command), "muted", run, loose
                )

    def _time(self, text: str) -> Iterator[Suggestion]:
        match = re.fullmatch(r"(?:pass )?(\d{1,4} ?|[a-z]+ )([a-z]+)(?: pass(?:es)?)?", text.lower(), re.ASCII)
        number = match[1].strip() if match else ""
        amount = int(number) if number.isdigit() else _NUMBERS.index(number) + 1 if number in _NUMBERS else 0
        for name, unit in _UNITS.items() if match and amount else ():
            if match and name.startswith(match[2]):
                later = self.session.campaign.minute + amount * unit
                if unit == DAY and not isinstance(
                    rested := rehearse(self.session.campaign.but(characters=()), Rest(days=amount)), Refusal
                ):
                    later = rested.scene.campaign.minute
                title = f"Pass {count(amount, name[:-1])}"
                yield Suggestion(
                    title,
                    f"to {moment(later)}",
                    "magic",
                    partial(clock.passing_time.pass_time, self.session, unit, amount),
                )

    def _acts(self, who: Character, words: list[str], typos: bool) -> Iterator[Suggestion]:
        verb, rest = words[0], " ".join(words[1:])
        if change := shorthand.parse("".join(words)):
            yield self._hit_points(who, change)
        elif verb.lower() in ("manna", "mana", "pool") and (change := shorthand.parse(rest)):
            yield self._pool(who, f"{verb.lower()} {rest}", change)
        elif verb.lower() == "xp" and re.fullmatch(r"[0-9]{1,9}", rest):
            award = AwardXp(who=who.id, amount=int(rest))
            yield self._doing(
                f"{who.name} gains experience", award, lambda scene: f"{who.xp:,} → {scene.find(who.id).xp:,}"
            )
        elif _starts(verb, "drain", 4) and can_drain(who) and rest:
            yield from self._drains(who, words[1:])
        if who.casts:
            if rest and any(_starts(verb, each) for each in ("cast", "memorize", "forget", "declare")):
                yield from self._spells(who, rest, verb, typos)
            yield from self._spells(who, " ".join(words), "cast", typos)

    def _hit_points(self, who: Character, change: shorthand.Change) -> Suggestion:
        def price(scene: Scene) -> str:
            change = hp_change(who, scene, " hp")
            return change.text if change else f"stays at {signed(who.hp)} hp"

        does = {"-": "takes {} damage", "+": "heals {}", "=": "has {} hit points"}[change.sign].format(change.amount)
        return self._doing(f"{who.name} {does}", shorthand.to_hp(self.session.campaign, who, change), price)

    def _pool(self, who: Character, typed: str, change: shorthand.Change) -> Suggestion:
        price = partial(pool_change, self.session.campaign, who)
        return self._doing(f"{who.name}: {typed}", shorthand.to_pool(self.session.campaign, who, change), price)

    def _drains(self, who: Character, words: list[str]) -> Iterator[Suggestion]:
        session, touch = self.session, len(words) > 1 and _starts(words[-1], "touch")
        others = [each for each in session.on_stage() if each.id != who.id and session.shown(each)]
        for victim in sorted(
            self._named(" ".join(words[:-1] if touch else words), others), key=lambda each: not each.alive
        ):
            drain = Drain(who=who.id, target=victim.id, touch=touch)
            refusal = refusal_of(session.campaign, drain)
            odds = None if refusal else drain_odds(session.campaign, drain)
            price = f"{percent(odds.drains)} drains, {percent(odds.kills)} kills" if odds else str(refusal)
            run = self._as(who, partial(tryll.draining.drain, session, drain))
            yield Suggestion(
                f"{who.name} drains {victim.name}{' by touch' * touch}", price, "harm" if odds else "muted", run
            )

    def _spells(self, who: Character, text: str, verb: str, typos: bool) -> Iterator[Suggestion]:
        if not searchable(text).strip() or shorthand.parse(text):
            return
        kind = magic_of(who)
        if who.id not in self._books:
            self._books[who.id] = SpellSearch(known_spells(self.session.campaign, who, kind.held(who)))
        firm, loose = self._books[who.id].find(text, set(kind.memorized(who)), typos)
        for at, way in enumerate((firm + loose)[:SHOWN]):
            suggestion = self._with_spell(who, way, verb)
            if is_barred(who, way.spell):
                suggestion = suggestion._replace(price=f"{suggestion.price}, barred school", tone="warn")
            yield suggestion._replace(loose=at >= len(firm))

    def _with_spell(self, who: Character, way: SpellWay, verb: str) -> Suggestion:
        session, kind, spell = self.session, magic_of(who), way.spell
        gems = casting.tapped(session, who, spell)
        price = kind.price(session.campaign, who, way, gems)
        if _starts(verb, "memorize"):
            run = self._as(who, lambda: casting.memorize(session, who, way))
            return self._doing(
                f"{who.name} memorizes {spell.name}",
                Memorize(who=who.id, spell=spell.id),
                lambda _: f"level {spell.level}",
                run,
            )
        if _starts(verb, "forget"):
            return self._doing(
                f"{who.name} forgets {spell.name}", Forget(who=who.id, spell=spell.id), lambda _: price.text
            )
        if _starts(verb, "declare"):
            return self._doing(
                f"{who.name} declares {way.name}",
                Declare(who=who.id, spell=spell.id, reversed=way.reversed, gems=gems),
                lambda _: price.text,
            )
        cast = Cast(who=who.id, spell=spell.id, reversed=way.reversed, gems=gems)
        title = f"{who.name} casts {way.name}"
        run = self._as(who, lambda: casting.cast(session, cast))
        if refusal := refusal_of(session.campaign, cast.but(accept=price.risk)):
            return Suggestion(title, refusal.reason, "muted", run)
        return Suggestion(title, price.leaves or price.text, price.tone, run)
