"""An import before it is made: who is in the file, what arrives by itself, and what has to be asked."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from tryllmagic.rules.exchange.belongings import Belongings, Held, things_of
from tryllmagic.rules.exchange.comparing import Answer, Comparison, Difference, Meeting
from tryllmagic.rules.exchange.merging import Merged, Settled, settled_parts, with_slight_parts
from tryllmagic.rules.exchange.parts import SECRET, head_of, is_counted, is_thing, leader_of, secret_parts, sheet_parts
from tryllmagic.rules.exchange.rulings import rulings
from tryllmagic.rules.exchange.spells import spells_needed
from tryllmagic.rules.exchange.words import part_in_words, thing_in_words, title_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.words import count, listing, signed, with_sign

Answers = Mapping[str, Answer]


class Question(NamedTuple):
    id: str
    who: str  # the character's id; none for a ruling
    name: str
    title: str
    options: dict[Answer, str]  # each in full
    why: str
    usual: Answer | None = None  # what holds if it is not answered
    pictures: tuple[str, ...] = ()  # of a portrait, as the options go

    @property
    def heading(self) -> str:
        return f"{self.name} · {self.title}" if self.who else self.title


class Change(NamedTuple):
    title: str
    here: str
    after: str


class Plan:
    def __init__(self, here: Campaign, there: Campaign) -> None:
        self.meeting = Meeting(here, there)
        self.people = {who.id: Comparison(self.meeting, who) for who in there.characters}
        self.belongings = Belongings(self.meeting, self.people)
        self._disputes = {who: self._disputed(at) for who, at in self.people.items()}

    def _disputed(self, at: Comparison) -> dict[str, Difference]:
        return {each.key: each for each in self.belongings.arriving(at)}

    @cached_property
    def _worded(self) -> Campaign:
        """In which every spell and owner has a name."""
        here, there = self.meeting.here, self.meeting.there
        strangers = tuple(at.theirs for at in self.people.values() if at.mine is None)
        return here.model_copy(
            update={"spells": (*there.spells, *here.spells), "characters": here.characters + strangers}
        )

    def usually_taken(self) -> list[str]:
        return [who for who, at in self.people.items() if at.standing != "removed"]

    def spells(self, taken: Iterable[str]) -> list[Spell]:
        needed = spells_needed(self.meeting.there, (self.people[who].sent for who in taken))
        return [spell for spell in needed if spell.id not in self.meeting.spell_ids]

    def _differences(self, at: Comparison, taken: Collection[str]) -> Iterator[tuple[str, Difference]]:
        """Each with its question's id. A thing that changes hands is one question, asked where it would arrive."""
        disputes = self._disputes[at.id]
        within = {key for each in disputes.values() for key in each.keys}
        for key, each in (at.differences | disputes).items():
            if key in disputes:
                yield key, each
            elif key in at.ours and is_thing(key) and (held := self.belongings.there.get(key)) and held.who.id in taken:
                yield key, each._replace(goes=self._disputes[held.who.id][key].goes)
            elif key not in within:
                yield key if is_thing(key) else f"{at.id}/{key}", each

    def questions(self, taken: Collection[str]) -> list[Question]:
        """Rulings first, then in the file's order."""
        asked = {
            each.id: Question(
                each.id,
                "",
                "",
                each.title,
                {"mine": "\n".join(each.here), "theirs": "\n".join(each.there)},
                "The file is played by other rules. What you choose holds for everyone here.",
            )
            for each in (rulings(self.meeting.here, self.meeting.there, self.spells(taken)) if taken else ())
        }
        for at in (at for who, at in self.people.items() if who in taken):
            for identity, each in self._differences(at, taken):
                if each.goes is None and not leader_of(each.key) and identity not in asked:
                    asked[identity] = self._question(identity, at, each)
        return list(asked.values())

    def _question(self, identity: str, at: Comparison, difference: Difference) -> Question:
        key, campaign = difference.key, self._worded
        if is_thing(key):
            return self._of_a_thing(identity, at, difference)
        ways: tuple[Answer, ...] = ("mine", "theirs", "both") if difference.both else ("mine", "theirs")
        sure = [Settled(each, each.goes, False) for each in at.differences.values() if each.goes]
        parts = {way: settled_parts(at, [*sure, Settled(difference, way, True)]) for way in ways}
        options = {way: part_in_words(campaign, key, parts[way]) for way in ways}
        by = at.changed_there.sums.get(key) if is_counted(key) and difference.both else None
        why = "It has changed both here and in the file."
        if by and not key.endswith("/quantity"):
            was = at.others.get(key, 0) - by
            why = f"It was {signed(was)}: {with_sign(at.ours.get(key, 0) - was)} here, and {with_sign(by)} in the file."
        if difference.alike:
            del options["theirs"]
            why = "Both copies have the same change. If that was one event, written down twice, it counts once."
        elif not (at.books and at.books.related) and not by:
            why = "It differs, and the file does not tell which copy has changed."
        pictures = tuple(parts[way].get(key, "") for way in ways) if key == "portrait" else ()
        title = title_of(campaign, key, at.ours, at.others)
        return Question(identity, at.id, at.name, title, options, why, "mine" if difference.alike else None, pictures)

    def _whereabouts(self, held: Held | None, stacked: Held | None) -> str:
        if held:
            return f"{held.who.name} has it.\n{thing_in_words(self._worded, held.thing)}"
        return f"It went into {stacked.who.name}'s {stacked.thing.name}." if stacked else "It is gone."

    def _of_a_thing(self, identity: str, at: Comparison, difference: Difference) -> Question:
        key, own = difference.key, self.belongings
        twin = next((each for each in difference.keys if is_thing(each) and each != key), None)
        ours, other = own.here.get(twin or key), own.there.get(key)
        options: dict[Answer, str] = {
            "mine": self._whereabouts(ours, own.stacked_here.get(key)),
            "theirs": self._whereabouts(other, own.stacked_there.get(key)),
        }
        if twin:
            options["both"] = f"{at.name} has both."
            why = "Each copy has gained one. If that was one find, written down twice, keep either."
        elif ours and other:
            why = "It is with someone else in the file, and can be in one place only."
        else:
            why = "One copy has parted with it, and the other has changed it or handed it on."
        return Question(identity, at.id, at.name, next(filter(None, (ours, other))).thing.name, options, why)

    def merged(self, who: str, taken: Collection[str], answers: Answers) -> Merged:
        """What is not answered yet stays as it is here."""
        at = self.people[who]
        differences = list(self._differences(at, taken))
        ways = {
            each.key: Settled(each, each.goes or answers.get(identity, "mine"), each.goes is None)
            for identity, each in differences
            if each.goes or not leader_of(each.key)
        }
        return Merged(at, with_slight_parts((each for _, each in differences), ways), self.belongings)

    def changes(self, who: str, taken: Collection[str], answers: Answers) -> list[Change]:
        """What an import would do to someone. Of a newcomer, a few words."""
        at, campaign = self.people[who], self._worded
        if at.mine is None:
            new = at.theirs
            facts = {"Race": new.race, "Hit points": f"{new.hp:,} of {new.max_hp:,}", "Tags": ", ".join(new.tags)}
            facts |= {"Gear": listing(each.name for each in new.items), "Gems": listing(each.name for each in new.gems)}
            facts |= {"Spellbook": count(len(new.book), "spell") if new.book else ""}
            return [Change(title, "–", words) for title, words in facts.items() if words]
        merged = self.merged(who, taken, answers).who
        before, after = at.ours, sheet_parts(merged, at.player) | secret_parts(merged, at.player)
        changed = {key: None for key in before | after if before.get(key) != after.get(key) and not leader_of(key)}
        things = dict(things_of(at.mine)) | dict(things_of(merged))
        found = []
        for key in sorted(changed, key=lambda each: each not in ("name", "hp", "state")):
            thing = key.removeprefix(f"{SECRET}/")
            if (head := head_of(thing)) != key and head in changed and (is_thing(head) or head != thing):
                continue
            if is_thing(key):
                words, goes = thing_in_words(campaign, things[key], fully=False), self.belongings.there.get(key)
                sides = ("–", words) if key in after else (words, f"with {goes.who.name}" if goes else "gone")
            else:
                sides = part_in_words(campaign, key, before), part_in_words(campaign, key, after)
            found.append(Change(title_of(campaign, key, before, after), *sides))
        return [each for each in dict.fromkeys(found) if each.here != each.after or each.title == "Portrait"]

    def staying(self, who: str) -> list[str]:
        """What has changed only here."""
        at = self.people[who]
        kept = (key for key, each in at.differences.items() if each.goes == "mine" and not leader_of(key))
        return list(dict.fromkeys(title_of(self._worded, key, at.ours, at.others) for key in kept))
