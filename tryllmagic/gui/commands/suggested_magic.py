"""Casting, memorizing, preparing a list and draining, from a few letters."""

from collections.abc import Iterator
from functools import partial

from tryllmagic.gui import tryll
from tryllmagic.gui.aiming.choices import Choices
from tryllmagic.gui.commands import typed_aim
from tryllmagic.gui.commands.suggestion import SHOWN, Suggestion, as_who, begun, doing, named, starts
from tryllmagic.gui.session import shorthand
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.spells import casting
from tryllmagic.gui.spells.search import Matches, SpellSearch
from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.encounter.declaring import Declare
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.magic.kind import SLOT_LOST
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Shot
from tryllmagic.rules.model.spell import SpellWay
from tryllmagic.rules.spells.casting import Cast
from tryllmagic.rules.spells.doing import brief_at, does_of
from tryllmagic.rules.spells.knowing import casting_level, is_barred, known_spells
from tryllmagic.rules.spells.named_lists import PrepareList, minutes_to_prepare
from tryllmagic.rules.tryll.draining import Drain, can_drain, drain_odds
from tryllmagic.rules.words import percent, span
from tryllmagic.search import searchable

_LONGEST_INITIALS = 4


def drains(session: Session, who: Character, words: list[str]) -> Iterator[Suggestion]:
    if not (starts(words[0], "drain", 4) and can_drain(who) and words[1:]):
        return
    touch = len(words) > 2 and starts(words[-1], "touch")
    others = [each for each in session.on_stage() if each.id != who.id and session.shown(each)]
    victims = named(session, " ".join(words[1:-1] if touch else words[1:]), others)
    for victim in sorted(victims, key=lambda each: not each.alive):
        drain = Drain(who=who.id, target=victim.id, touch=touch)
        refusal = refusal_of(session.campaign, drain)
        odds = None if refusal else drain_odds(session.campaign, drain)
        price = f"{percent(odds.drains)} drains, {percent(odds.kills)} kills" if odds else str(refusal)
        run = as_who(session, who, partial(tryll.draining.drain, session, drain))
        title = f"{who.name} drains {victim.name}{' by touch' * touch}"
        yield Suggestion(title, price, "harm" if odds else "muted", run)


def lists(session: Session, who: Character, words: list[str]) -> Iterator[Suggestion]:
    names = list(who.spell_lists) if starts(words[0], "prepare") else []
    for name in (names[at] for at in begun(" ".join(words[1:]), names)):
        action, minutes = PrepareList(who=who.id, name=name), minutes_to_prepare(session.campaign, who, name)
        price, run = f"{span(minutes)} of study", as_who(session, who, partial(session.do, action))
        yield doing(session, f"{who.name} prepares “{name}”", action, price, run)


def _if_barred(who: Character, way: SpellWay, line: Suggestion) -> Suggestion:
    return line._replace(price=f"{line.price}, barred school", tone="warn") if is_barred(who, way.spell) else line


class Spells:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._books: dict[str, SpellSearch] = {}  # kept from one keystroke to the next
        session.changed.connect(self._books.clear)

    def suggest(self, who: Character, words: list[str], typos: bool) -> Iterator[Suggestion]:
        if who.casts:
            if words[1:] and any(starts(words[0], each) for each in ("cast", "memorize", "forget", "declare")):
                yield from self._matching(who, " ".join(words[1:]), words[0], typos)
            yield from self._matching(who, " ".join(words), "cast", typos)

    def with_targets(self, who: Character, words: list[str]) -> Iterator[Suggestion]:
        """As many words as can be are the spell's, and the rest say whom it hits."""
        session, words = self.session, words[1:] if words[0].lower() == "cast" else words
        for cut in range(min(len(words) - 1, 6) if who.casts else 0, 0, -1):
            text = " ".join(words[:cut])
            firm = self._find(who, text, typos=len(text) <= _LONGEST_INITIALS).firm
            if firm and (ways := typed_aim.readings(Choices(session.campaign, who.id), words[cut:])):
                if not self._find(who, " ".join(words), typos=False).firm:
                    for way in firm[:SHOWN]:
                        level, line = casting_level(session.campaign, who, way.spell), partial(self._casting, who, way)
                        shot = Shot.model_construct(name=way.name, does=does_of(way), level=level, caster=who.id)
                        lines = list(typed_aim.aimed(session, shot, ways, line, line()))
                        yield from lines
                        if any(each.loose for each in lines):
                            return  # or else Enter would go past the doubt to another spell
                return

    def _find(self, who: Character, text: str, typos: bool) -> Matches:
        if not searchable(text).strip() or shorthand.parse(text):
            return Matches([], [])
        kind = magic_of(who)
        if who.id not in self._books:
            self._books[who.id] = SpellSearch(known_spells(self.session.campaign, who, kind.held(who)))
        return self._books[who.id].find(text, set(kind.memorized(who)), typos)

    def _matching(self, who: Character, text: str, verb: str, typos: bool) -> Iterator[Suggestion]:
        firm, loose = self._find(who, text, typos)
        for at, way in enumerate((firm + loose)[:SHOWN]):
            line = (
                self._casting(who, way)
                if starts(verb, "cast")
                else _if_barred(who, way, self._with_spell(who, way, verb))
            )
            yield line._replace(loose=at >= len(firm))

    def _with_spell(self, who: Character, way: SpellWay, verb: str) -> Suggestion:
        session, spell = self.session, way.spell
        gems = casting.paid_by(session.tapping, who, spell)
        price = magic_of(who).price(session.campaign, who, way, gems)
        if starts(verb, "memorize"):
            study = casting.memorizing(who, way)
            run = as_who(session, who, lambda: casting.memorize(session, who, way))
            return doing(session, f"{who.name} memorizes {way.name}", study, f"level {spell.level}", run)
        if starts(verb, "forget"):
            forget, lost = casting.forgetting(who, way), magic_of(who).forgetting_loses_slot(session.campaign, who, way)
            return doing(session, f"{who.name} forgets {way.name}", forget, SLOT_LOST if lost else price.text)
        declare = Declare(who=who.id, spell=spell.id, reversed=way.reversed, gems=gems)
        return doing(session, f"{who.name} declares {way.name}", declare, price.text)

    def _casting(self, who: Character, way: SpellWay, aim: Aim | None = None) -> Suggestion:
        session, spell, title = self.session, way.spell, f"{who.name} casts {way.name}"
        gems = casting.paid_by(session.tapping, who, spell)
        price = magic_of(who).price(session.campaign, who, way, gems)
        cast = Cast(who=who.id, spell=spell.id, reversed=way.reversed, gems=gems).but(**aim.aiming() if aim else {})
        run = as_who(session, who, lambda: casting.cast(session, cast))
        if refusal := refusal_of(session.campaign, typed_aim.on_trial(cast).but(accept=price.risk)):
            return _if_barred(who, way, Suggestion(title, refusal.reason, "muted", run))
        level = casting_level(session.campaign, who, spell)
        paid = (price.leaves or price.text) + f", at level {level}" * (level != who.level)
        line = Suggestion(title, paid, price.tone, run, does=brief_at(way, level), plays=cast, turns_to=who.id)
        return _if_barred(who, way, line)
