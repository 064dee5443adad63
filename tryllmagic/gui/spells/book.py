"""All that the spellbook shows of one caster as they now stand."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.spells import casting
from tryllmagic.gui.spells.book_rows import (
    level_cell,
    on_both_lists,
    one_level,
    told_apart,
    with_reverses,
)
from tryllmagic.gui.spells.saying import Said, icon_of, said
from tryllmagic.gui.widgets.keys import FORGET_KEY, GO_KEY, MEMORIZE_KEY, spelled
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.magic.kind import Price
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.identity_cache import by_identities
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.casting import Cast, in_the_way
from tryllmagic.rules.spells.knowing import casting_level, in_memory, is_barred, known_spells, lists_of, way_of
from tryllmagic.rules.spells.reversing import as_memorized, chooses_reverse
from tryllmagic.rules.tryll.greater import gems_for_shortfall

if TYPE_CHECKING:
    from tryllmagic.rules.encounter.declaring import Declare

_RISKS = {"life_force": "Cast from life force…", "overchannel": "Overchannel…", "feedback": "Locked…"}
_SPEED = "A bare number adds to initiative."


class Offer(NamedTuple):
    """How a button stands."""

    text: str
    look: str
    why: str


class Offers(NamedTuple):
    cast: Offer
    warning: str  # why a spell cannot be cast, though its row says that it is ready
    memorize: Offer | None
    forget: Offer | None
    declare: Offer | None


@by_identities(1)
def _ways(known: Sequence[Spell], reverses: frozenset[str], two_lists: bool) -> tuple[list[SpellWay], set[str]]:
    return with_reverses(known, reverses), on_both_lists(known) if two_lists else set()


@by_identities(1)
def with_first(ways: list[SpellWay], first: frozenset[str]) -> list[SpellWay]:
    return sorted(ways, key=lambda way: way.spell.id not in first) if first else ways


class Book:
    def __init__(self, campaign: Campaign, who: Character, tapping: str | None) -> None:
        self.campaign, self.who, self.kind, self._tapping = campaign, who, magic_of(who), tapping
        self.one_level, self.lists = one_level(campaign, who), lists_of(who)
        self.combatant = campaign.combatant(who.id)
        self.memorizes = "memory" in self.kind.features and self.combatant is None
        self.held = frozenset(held := self.kind.held(who))
        backward = (way_of(campaign, copy).spell for copy in in_memory(who) if copy.reversed)
        reverses = frozenset(spell.id for spell in backward if chooses_reverse(campaign, who, spell))
        self.ways, self._twins = _ways(known_spells(campaign, who, held), reverses, bool(self.lists[1:]))
        self._offers: dict[str, Offers] = {}

    def said(self, way: SpellWay) -> Said:
        return said(way, self.one_level or casting_level(self.campaign, self.who, way.spell))

    def name(self, way: SpellWay) -> Cell:
        return Cell(told_apart(way, self._twins), icon=icon_of(way))

    def ready(self, ways: list[SpellWay]) -> list[SpellWay]:
        campaign, who = self.campaign, self.who
        ready = {as_memorized(campaign, who, way_of(campaign, copy)).key for copy in self.kind.ready(who)}
        return [way for way in ways if as_memorized(campaign, who, way).key in ready]

    def _price(self, way: SpellWay) -> Price:
        return self.kind.price(self.campaign, self.who, way, casting.paid_by(self._tapping, self.who, way.spell))

    def cost(self, way: SpellWay) -> Cell:
        who, price = self.who, self._price(way)
        if is_barred(who, way.spell):
            return Cell(f"{price.text}, barred school", "warn", f"Its school is barred to {who.name}. {price.why}")
        if price.leaves and in_the_way(who, way.spell):
            return Cell(f"{price.text}, in armour", "warn", f"Armour or a shield stops a wizard's spell. {price.why}")
        return Cell(price.text, price.tone, price.why)

    def casting(self, way: SpellWay) -> Cast:
        gems = casting.paid_by(self._tapping, self.who, way.spell)
        # Not validated: building the validator would slow the start, and every value is the campaign's own.
        return Cast.model_construct(who=self.who.id, spell=way.spell.id, reversed=way.reversed, gems=gems)

    def declaring(self, way: SpellWay) -> "Declare":
        from tryllmagic.rules.encounter.declaring import Declare  # late

        gems = casting.paid_by(self._tapping, self.who, way.spell)
        return Declare(who=self.who.id, spell=way.spell.id, reversed=way.reversed, gems=gems)

    def offers(self, way: SpellWay) -> Offers:
        if way.key not in self._offers:
            self._offers[way.key] = self._rehearsed(way)
        return self._offers[way.key]

    def _rehearsed(self, way: SpellWay) -> Offers:
        who, price, memorize, forget, declare = self.who, self._price(way), None, None, None
        text, look = self._cast_button(way.spell, price)
        casts = self._offer(self.casting(way).but(accept=price.risk), text, look, price.why or spelled("Enter"))
        if self.memorizes:
            words, reason = casting.forget_words(self.campaign, who, way)
            memorize = self._offer(casting.memorizing(who, way), "Memorize", "", spelled(MEMORIZE_KEY))
            forget = self._offer(casting.forgetting(who, way), words, "", reason + spelled(FORGET_KEY))
        if self.combatant:
            why = spelled(f"Begin it now, and resolve it later. {GO_KEY}")
            declare = self._offer(self.declaring(way), "Declare", "", why)
        seems_ready = casts.look == "refused" and bool(price.leaves) and not price.risk
        return Offers(casts, casts.why * seems_ready, memorize, forget, declare)

    def _cast_button(self, spell: Spell, price: Price) -> tuple[str, str]:
        """Its words and its look."""
        if price.risk == "life_force" and gems_for_shortfall(self.who, spell):
            return "Cast with a gem…", ""
        if price.risk:
            return _RISKS[price.risk], "danger"
        resolve_is_next = self.combatant and self.combatant.declared
        return ", ".join(filter(None, ["Cast", price.leaves])), "" if resolve_is_next else "primary"

    def _offer(self, action: Action, text: str, look: str, why: str) -> Offer:
        refusal = refusal_of(self.campaign, action)
        return Offer(text, "refused", refusal.reason) if refusal else Offer(text, look, why)


@per_state
def book_of(session: Session, who: Character) -> Book:
    return Book(session.campaign, who, session.tapping)


def book_columns(book: Callable[[], Book], at: str, fighting: bool) -> list[Column[SpellWay]]:
    """`at` is the title of what a spell does. In a fight, the casting time keeps its room the longest."""
    return [
        Column("Spell", lambda way: book().name(way), 140, widens=200),
        Column("Level", lambda way: level_cell(way.spell, bool(book().lists[1:])), 48),
        Column("To cast now", lambda way: book().cost(way), 96, widens=130),
        Column(at, lambda way: book().said(way).does, wants=215 if fighting else 250),
        Column("Range", lambda way: book().said(way).range, 68, widens=90),
        Column("Duration", lambda way: book().said(way).duration, 100, spare=2 + fighting),
        Column("Casting", lambda way: Cell(way.spell.casting_time, why=_SPEED), 76, spare=3 - fighting),
        Column("Area", lambda way: book().said(way).area, spare=4),
        Column("Save", lambda way: way.spell.save, 116, spare=5),
    ]
