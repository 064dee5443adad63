"""Items and gems across a whole import: each ends up in one place, with what only the DM knows of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from tryllmagic.rules.character.inventory import TOLD_BY_HANDLING, as_players_know_it
from tryllmagic.rules.exchange.comparing import Answer, Comparison, Difference, Meeting
from tryllmagic.rules.exchange.copies import records_of
from tryllmagic.rules.exchange.ledger import Record
from tryllmagic.rules.exchange.parts import hidden_in, is_thing, key_of, stated, thing_parts
from tryllmagic.rules.exchange.words import field_in_words
from tryllmagic.rules.model.base import MAX_TEXT, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.items import Item


class Held(NamedTuple):
    who: Character
    thing: Item | Gem


def things_of(who: Character) -> Iterator[tuple[str, Item | Gem]]:
    yield from ((key_of("items", item.id), item) for item in who.items)
    yield from ((key_of("gems", gem.id), gem) for gem in who.gems)


def _holders(people: Iterable[Character]) -> dict[str, Held]:
    return {key: Held(who, thing) for who in people for key, thing in things_of(who)}


def _stacks(people: Iterable[Character]) -> dict[str, Held]:
    return {key_of("items", each): Held(who, item) for who in people for item in who.items for each in item.joined}


def unnumbered(name: str) -> str:
    return fold(name).rstrip("0123456789 ")


def _kind_and_name(key: str, thing: Item | Gem) -> tuple[str, str]:
    return key.partition("/")[0], fold(thing.name)


def _is_a_find(thing: Item | Gem) -> bool:
    """Which both copies may have written down: no share of a stack, and nothing that only the DM could add."""
    return isinstance(thing, Gem) or (thing.identified and not thing.handed_on)


def _has_heard(records: Sequence[Record], of: Sequence[Record], key: str) -> bool:
    return all(any(each.follows(record) for each in records) for record in of if key in record.marks)


class Belongings:
    def __init__(self, meeting: Meeting, comparisons: Mapping[str, Comparison]) -> None:
        self._meeting, self._comparisons = meeting, comparisons
        sent = [each.theirs for each in comparisons.values()]
        self.here, self.there = _holders(meeting.here.characters), _holders(sent)
        self.stacked_here, self.stacked_there = _stacks(meeting.here.characters), _stacks(sent)
        self._astray = {item.id: item for item in meeting.here.astray}
        self._parted_with = {
            key
            for each in comparisons.values()
            for key in each.changed_here.keys
            if each.books and each.books.related and is_thing(key) and key not in self.here
        }
        self._records: dict[str, list[Record]] = {}

    def arriving(self, at: Comparison) -> Iterator[Difference]:
        """The things that the file gives this character, where that is not theirs alone to settle."""
        added_here = {
            _kind_and_name(key, thing): thing
            for key, thing in (things_of(at.mine) if at.mine else ())
            if key not in self.there and key in at.changed_here.firm and at.differences[key].goes == "mine"
            if _is_a_find(thing)
        }
        for key, thing in things_of(at.theirs):
            if key in at.ours:
                continue
            gain = at.differences.get(key) or Difference(key, tuple(thing_parts(thing)), "theirs")
            if held := self.here.get(key):
                yield gain._replace(goes=self._where(at, gain, held.who))
            elif key in at.unexplained or (gain.goes == "theirs" and key in self._parted_with):
                yield gain._replace(goes=None)
            elif gain.goes == "theirs" and _is_a_find(thing) and (name := _kind_and_name(key, thing)) in added_here:
                both = thing_parts(added_here.pop(name)) | thing_parts(thing)
                yield Difference(key, tuple(both), None, both)

    def _where(self, at: Comparison, gain: Difference, holder: Character) -> Answer | None:
        wanted = "theirs" if gain.key in at.unexplained else gain.goes
        if leaving := self._comparisons.get(holder.id):
            return wanted if wanted == leaving.differences[gain.key].goes else None
        if wanted != "theirs" or at.by_stamps:
            return "mine" if wanted == "mine" else None
        if holder.id not in self._records:
            self._records[holder.id] = records_of(self._meeting.here, holder)
        if (sent := f"sent {at.id}") not in self._records:
            self._records[sent] = self._meeting.records_there(at.sent)
        ours, others = self._records[holder.id], self._records[sent]
        moves, stays = _has_heard(others, ours, gain.key), _has_heard(ours, others, gain.key)
        return None if moves == stays else "theirs" if moves else "mine"

    @cached_property
    def _shared_out(self) -> dict[tuple[str, str], Item]:
        """Unidentified stacks from which the file has handed some over."""
        return {
            (ours.kind, unnumbered(other.name)): ours
            for key, (_, ours) in self.here.items()
            if isinstance(ours, Item) and not ours.identified and key in self.there
            if isinstance(other := self.there[key].thing, Item) and other.handed_on > ours.handed_on
        }

    def wrongly_stacked(self, item: Item) -> tuple[str, int] | None:
        """With whom, and how many, if the file has put it with things that only look the same to a player."""
        who, stack = self.stacked_there.get(key_of("items", item.id), (None, None))
        if who is None or not isinstance(stack, Item):
            return None
        ours = self.here.get(key_of("items", stack.id))
        secret = not item.identified or (ours and isinstance(ours.thing, Item) and not ours.thing.identified)
        return (who.id, stack.joined[item.id]) if secret else None

    def secret_of(self, item: Item) -> dict[str, Any]:
        """Of something that comes to a character, by whatever way."""
        key = key_of("items", item.id)
        ours = self.here[key].thing if key in self.here else self._astray.get(item.id)
        if ours is None and item.handed_on < 0:
            ours = self._shared_out.get((item.kind, unnumbered(item.name)))
        known = (each for each in (ours, self.there[key].thing) if isinstance(each, Item))
        return next(filter(None, map(hidden_in, known)), {})


def with_secret(campaign: Campaign, plain: Item, hidden: Mapping[str, Any]) -> Item:
    """What a player has written of something unidentified goes in its notes, and replaces nothing."""
    if not hidden:
        return plain
    item = Item.model_construct(**{field: getattr(plain, field) for field in TOLD_BY_HANDLING}, **hidden)
    seen = as_players_know_it(item.model_copy(update={"quantity": 1}))
    guesses = [
        value
        if field == "notes"
        else f"The other copy has {field.replace('_', ' ')}: {field_in_words(campaign, field, value)}."
        for field, value in stated(plain, TOLD_BY_HANDLING).items()
        if value not in (getattr(seen, field), getattr(item, field))
    ]
    notes = "\n".join(filter(None, [item.notes, *(each for each in guesses if each not in item.notes)]))
    return item.model_copy(update={"notes": notes[:MAX_TEXT]})
