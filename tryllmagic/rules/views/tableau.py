"""What the players' screen shows. It is made by `for_the_screen`, from the players' view alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.clock.rounds import round_of
from tryllmagic.rules.encounter.initiative import declared_words
from tryllmagic.rules.encounter.order import Slot, group_titles, order_as_listed, together
from tryllmagic.rules.magic.kind import Badge
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import Tone
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Side
from tryllmagic.rules.model.journal import Entry, is_routine, opens_a_fight, round_begins
from tryllmagic.rules.views.badges import afflictions, running

MOST_LINES = 24
_MOST_LETTERS = 400
_WOUND_TONES: dict[str, Tone] = {"badly wounded": "harm", "wounded": "warn"}


class Gauge(NamedTuple):
    points: int
    maximum: int
    unit: str


class Person(NamedTuple):
    """One, or a group of like creatures."""

    title: str
    portrait: str
    side: Side
    badges: tuple[Badge, ...]  # for an NPC, these include a word for their wounds
    calling: str = ""  # this and the rest are for the players' own
    hp: Gauge | None = None
    pool: Gauge | None = None
    acting: bool = False
    down: bool = False
    player: bool = False


class Round(NamedTuple):
    number: int
    now: tuple[Person, ...]  # nobody, until initiative is rolled
    to_come: tuple[Person, ...]
    no_turn: tuple[Person, ...]
    acted: tuple[Person, ...]
    fallen: tuple[str, ...]


class Line(NamedTuple):
    minute: int
    round: int  # 0: before the fight, or with none
    text: str
    names: tuple[str, ...]
    mark: str
    tone: Tone


class Tableau(NamedTuple):
    title: str
    minute: int
    timers: tuple[str, ...]
    fight: Round | None
    party: tuple[Person, ...]
    lines: tuple[Line, ...]  # the newest first


def _own(shown: Campaign, who: Character) -> Person:
    pool, combatant = magic_of(who).pool(shown, who), shown.combatant(who.id)
    declared = combatant.declared if combatant else None
    casting: list[Badge] = [(f"casting {declared_words(shown, declared)}", "warn")] if declared else []
    spells: list[Badge] = [(each, "muted") for each in running(shown, who.timers)]
    return Person(
        who.name,
        who.portrait,
        shown.side_of(who),
        (*casting, *afflictions(shown, who, timed=True), *spells),
        calling(who) if who.player else f"{who.race or calling(who)} {who.bond}",
        Gauge(who.hp, who.max_hp, "hp"),
        Gauge(pool.points, pool.maximum, pool.unit) if pool and pool.maximum else None,
        shown.encounter is not None and who.id in shown.encounter.acting,
        who.state != "awake",
        who.player,
    )


def _glimpsed(shown: Campaign, people: Sequence[Character], wounds: Mapping[str, str]) -> Person:
    first = people[0]
    marks = Counter[Badge](badge for who in people for badge in afflictions(shown, who))
    marks.update((word, tone) for word, tone in _WOUND_TONES.items() for who in people if wounds[who.id] == word)
    badges = tuple(
        (text if number == len(people) else f"{number} {text}", tone) for (text, tone), number in marks.items()
    )
    return Person(together(people), first.portrait, shown.side_of(first), badges, down=first.state != "awake")


def _round(shown: Campaign, wounds: Mapping[str, str]) -> Round:
    def person(slot: Slot) -> Person:
        if slot.people[0].id in wounds and wounds.keys() >= set(slot.ids):
            return _glimpsed(shown, slot.people, wounds)
        return _own(shown, next(who for who in slot.people if who.id not in wounds))._replace(title=slot.title)

    slots = order_as_listed(shown)
    now, to_come, no_turn, acted = (
        tuple(map(person, part)) for part in (slots.now, slots.to_come, slots.no_turn, slots.acted)
    )
    return Round(round_of(shown), now, to_come, no_turn, acted, tuple(group_titles(slots.fallen)))


def _line(shown: Campaign, entry: Entry) -> Line:
    names = tuple(who.name for who in map(shown.character, entry.get("who", ())[:MOST_LINES]) if who)
    text = entry["text"] if len(entry["text"]) <= _MOST_LETTERS else entry["text"][:_MOST_LETTERS] + "…"
    minute = entry["minute"]
    return Line(minute, max(0, round_of(shown, minute)), text, names, entry.get("mark", ""), entry.get("tone", "plain"))


def _of_this_fight(shown: Campaign, newest_first: Iterable[Entry]) -> Iterator[Entry]:
    for line in newest_first:
        if line["text"] != round_begins(round_of(shown, line["minute"])):  # each line is shown under its round
            yield line
        if opens_a_fight(line):
            return


def tableau(shown: Campaign, wounds: Mapping[str, str], lines: Iterable[Entry]) -> Tableau:
    """`wounds` has a word for each NPC in view, by id."""
    party = [who for who in shown.characters if not who.away and (who.id not in wounds or who.side == "party")]
    party.sort(key=lambda who: not who.player)
    lines = _of_this_fight(shown, lines) if shown.encounter else lines
    return Tableau(
        shown.name,
        shown.minute,
        tuple(running(shown, shown.timers)),
        _round(shown, wounds) if shown.encounter else None,
        tuple(_glimpsed(shown, [who], wounds) if who.id in wounds else _own(shown, who) for who in party),
        tuple(_line(shown, each) for each in islice((e for e in lines if not is_routine(e)), MOST_LINES)),
    )
