"""What each row of the order says."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.paint import health_tone
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.wounds import regeneration
from tryllmagic.rules.effects.lasting import time_left
from tryllmagic.rules.encounter.initiative import added, declared_words, fighters, initiative, kin, rounds_to_go
from tryllmagic.rules.encounter.morale import morale_of
from tryllmagic.rules.encounter.order import Order, Slot, together
from tryllmagic.rules.magic.kind import Badge
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Side
from tryllmagic.rules.model.encounter import END_OF_ROUND, Combatant
from tryllmagic.rules.tryll.manna import reserve
from tryllmagic.rules.views.badges import afflictions
from tryllmagic.rules.views.known_names import renumbered
from tryllmagic.rules.views.secrets import out_of_sight
from tryllmagic.rules.words import count, signed, with_sign

NO_TURN, ACTED, FALLEN, OTHERS = "No turn", "Have acted", "Fallen", "Not in the fight"
CHECK_MORALE = "check morale"
_MOST_LISTED = 4  # members whose hit points a group's row gives


class Place(NamedTuple):
    """A creature, a group, or with nobody in it a heading."""

    key: object
    people: Sequence[Character] = ()
    heading: str = ""
    combatant: Combatant | None = None  # whose initiative it shows
    opened: bool | None = None  # None: there is nothing to open
    now: bool = False
    dim: bool = False
    member: bool = False  # of the group above it

    @property
    def title(self) -> str:
        return self.heading or together(self.people)

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple([who.id for who in self.people])


class Row(NamedTuple):
    """All that is shown of a place. It is worked out only for those in view."""

    title: str
    ids: tuple[str, ...] = ()
    side: Side | None = None
    number: str = ""  # the initiative
    die: str = ""
    why: str = ""  # of the initiative
    ac: str = ""
    hp: str = ""
    bars: tuple[tuple[float, str], ...] = ()
    badges: tuple[Badge, ...] = ()
    opened: bool | None = None
    now: bool = False
    dim: bool = False
    member: bool = False


def _initiative(combatant: Combatant) -> tuple[str, str]:
    total = initiative(combatant)
    if total is None:
        return "d10", "Type the table's own d10 here, or = and a finished figure."
    if combatant.typed is not None:
        return signed(total), "As typed. The lowest goes first."
    if combatant.speed == END_OF_ROUND:
        return "last", "It takes the whole round."
    what = "casting time" if combatant.speed else "weapon speed"
    parts = f" + {what} {added(combatant)}" * bool(added(combatant))
    parts += f", {with_sign(combatant.hastened)} for an effect" * bool(combatant.hastened)
    return signed(total), f"d10 {combatant.die}{parts}. The lowest goes first. Click it to type the table's own die."


def _own_badges(session: Session, who: Character) -> Iterator[Badge]:
    """The most pressing first, since a row has room for few."""
    campaign, combatant = session.campaign, session.campaign.combatant(who.id)
    marks = afflictions(campaign, who)
    if (morale := morale_of(campaign, who)) and morale.due:
        yield CHECK_MORALE, "warn"  # first, where a click looks for it
    if who.helpless and who.state == "awake":
        ends = next(effect.ends for effect in who.effects if effect.condition == who.helpless)
        yield f"{', '.join(filter(None, [who.helpless, time_left(campaign, ends)]))}: no turn", "harm"
        marks = [mark for mark in marks if mark[0] != who.helpless]
    if combatant and (declared := combatant.declared):
        what, left = declared_words(campaign, declared), rounds_to_go(campaign, declared)
        doing = f"{'casting ' * bool(declared.spell)}{what}" + f", {count(left, 'round')} to go" * bool(left)
        yield (f"{what}: spoiled?", "harm") if declared.hurt else (doing, "warn")
    if out_of_sight(campaign, who):
        yield "hidden", "muted"
    yield from marks
    if words := regeneration.in_words(campaign.minute, who):
        yield words, "good"


def _pool_badges(campaign: Campaign, who: Character) -> Iterator[Badge]:
    combatant = campaign.combatant(who.id)
    if who.alive and "points" in magic_of(who).features and (pool := magic_of(who).pool(campaign, who)):
        points, stored = f"{signed(pool.points)}/{pool.maximum}{'*' * pool.stand_in}", reserve(who)
        if combatant and combatant.declared:  # which leaves little room
            yield points, pool.tone
        else:
            yield f"{points} {pool.unit}", pool.tone
            yield from [(f"{stored} in gems", pool.tone)] * bool(stored)


def _other_number(session: Session, who: Character) -> list[Badge]:
    """So that the DM knows whom a player means."""
    numbered = who.name[-1].isdigit() and not session.hiding
    return [(f"seen as {name}", "muted")] if numbered and (name := renumbered(session.campaign).get(who.id)) else []


def _badges(session: Session, people: Sequence[Character]) -> tuple[Badge, ...]:
    """What holds for only some of a group says for how many. Their pools are left to their own rows."""
    tally: dict[Badge, int] = {}
    for who in people:
        own = _own_badges(session, who) if session.shown(who) else afflictions(session.campaign, who)
        pools = _pool_badges(session.campaign, who) if session.shown(who) and not people[1:] else ()
        for mark in (*own, *pools, *(() if people[1:] else _other_number(session, who))):
            tally[mark] = tally.get(mark, 0) + 1
    return tuple(
        (text if number == len(people) else f"{text} ({number})", tone) for (text, tone), number in tally.items()
    )


def _hit_points(session: Session, people: Sequence[Character]) -> str:
    if seen := session.glimpse(people[0]):
        return "" if people[1:] else seen.wounds
    if not people[1:]:
        who = people[0]
        return f"{signed(who.hp)}{f'+{who.temp_hp}' * bool(who.temp_hp)}/{who.max_hp}"
    if len(people) <= _MOST_LISTED:
        return " · ".join(signed(who.hp) for who in people)
    hurt = sum(who.hp < who.max_hp for who in people)
    return f"{hurt} hurt" if hurt else "unhurt"


def row_of(session: Session, place: Place) -> Row:
    campaign, people, combatant = session.campaign, place.people, place.combatant
    if not people:
        return Row(place.title, opened=place.opened)
    known = [who for who in people if session.shown(who) and who.state != "dead"]
    classes = sorted({figure(campaign, who, "ac").value for who in known})
    number, why = _initiative(combatant) if combatant and session.shown(people[0]) else ("", "")
    return Row(
        place.title,
        place.ids,
        campaign.side_of(people[0]),
        number,
        str(combatant.die or "") if combatant else "",
        why,
        ac="" if not classes else f"AC {signed(classes[0])}" + f"–{signed(classes[-1])}" * bool(classes[1:]),
        hp=_hit_points(session, people) if people[0].state != "dead" else "dead",
        bars=tuple((max(0, who.hp) / who.max_hp, health_tone(who.hp, who.max_hp)) for who in known),
        badges=tuple(mark for mark in _badges(session, people) if mark[0] != "dead"),
        opened=place.opened,
        now=place.now,
        dim=place.dim,
        member=place.member,
    )


def _group_key(session: Session, slot: Slot, section: str) -> object:
    first = slot.people[0]
    return kin(session.campaign, first), section, first.helpless or first.routed, initiative(slot.combatant)


def _of_slot(session: Session, slot: Slot, section: str, toggled: Collection[object]) -> Iterator[Place]:
    several, first = bool(slot.people[1:]), slot.people[0]
    key = _group_key(session, slot, section) if several else first.id
    combatant, opened = None if section == NO_TURN else slot.combatant, key in toggled if several else None
    yield Place(key, slot.people, "", combatant, opened, now=section == "now", dim=section in (NO_TURN, ACTED))
    for who in slot.people if opened else ():
        yield Place(who.id, [who], member=True)


def stays_in_sight(campaign: Campaign, who: Character) -> bool:
    """When fallen: the players' own, and a troll that is going to get up."""
    return campaign.with_players(who) or (who.alive and who.regenerates > 0)


@per_state
def places(session: Session, order: Order, toggled: frozenset[object], show_fallen: bool) -> list[Place]:
    """`toggled` are the keys of the groups and headings that the user has opened or folded."""
    campaign = session.campaign

    def slots(some: list[Slot], section: str) -> Iterator[Place]:
        return (row for slot in some for row in _of_slot(session, slot, section, toggled))

    def singly(people: Iterable[Character]) -> Iterator[Place]:
        return (Place(who.id, [who], dim=True) for who in people)

    def headed(title: str, number: int, *parts: Iterator[Place]) -> list[Place]:
        opened = (title in toggled) == (title == OTHERS)  # which alone begins folded
        heading = Place(title, heading=title if opened else f"{title}: {number:,}", opened=opened)
        return [heading, *(row for part in parts * opened for row in part)] if number else []

    down = [who for who in order.fallen if stays_in_sight(campaign, who)]
    fallen = [who for who in order.fallen if show_fallen and not stays_in_sight(campaign, who)]
    everyone, fighting = session.on_stage(), [who for _, who in fighters(campaign) if not who.away]
    others = (who for who in everyone if not campaign.combatant(who.id))
    return [
        *slots(order.now, "now"),
        *slots(order.to_come, "to come"),
        *headed(NO_TURN, len(order.no_turn) + len(down), slots(order.no_turn, NO_TURN), singly(down)),
        *headed(ACTED, len(order.acted), slots(order.acted, ACTED)),
        *headed(FALLEN, len(fallen), singly(fallen)),
        *headed(OTHERS, len(everyone) - len(fighting), singly(others)),
    ]
