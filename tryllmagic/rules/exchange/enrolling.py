"""Putting merged characters into the campaign, all at once, and telling the journal."""

from collections import defaultdict
from collections.abc import Mapping

from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.exchange.belongings import things_of, unnumbered
from tryllmagic.rules.exchange.copies import records_of
from tryllmagic.rules.exchange.journal_lines import dated
from tryllmagic.rules.exchange.ledger import closed
from tryllmagic.rules.exchange.merging import Merged, named_apart
from tryllmagic.rules.exchange.parts import head_of, key_of, sheet_parts
from tryllmagic.rules.exchange.plan import Plan
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_CHARACTERS, fold
from tryllmagic.rules.model.campaign import MAX_ASTRAY
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.words import count, unused


def _called(thing: Item | Gem) -> str:
    return counted(thing) if isinstance(thing, Item) else thing.name


def _without(who: Character, thing: Item | Gem) -> Character:
    field = "items" if isinstance(thing, Item) else "gems"
    return who.but(**{field: tuple(each for each in getattr(who, field) if each.id != thing.id)})


class Enrolment:
    def __init__(self, scene: Scene, plan: Plan) -> None:
        self._scene, self._plan = scene, plan
        self._people = {who.id: who for who in scene.campaign.characters}
        self._names = {fold(who.name): who.id for who in scene.campaign.characters}
        self._numbered: dict[str, str] = {}  # the last name that was made from each, so that none is tried twice

    def take(self, merged: Mapping[str, Merged]) -> None:
        scene, present = self._scene, self._people.keys() | merged.keys()
        if len(present) > MAX_CHARACTERS:
            raise Refusal(f"A campaign holds {MAX_CHARACTERS:,} characters at most.")
        for identity, each in merged.items():
            if (mine := self._people.get(identity)) and mine.name != each.who.name:
                del self._names[fold(mine.name)]
        for identity, each in merged.items():
            self._enrol(each, self._people.get(identity), present)
        self._follow_things(merged)
        self._unstack()
        people = tuple(self._people.values())
        if len(people) > len(scene.campaign.characters) or any(
            new is not old for new, old in zip(people, scene.campaign.characters, strict=True)
        ):
            scene.change(characters=people)

    def _free_name(self, who: Character) -> str:
        name, asked = who.name, unnumbered(who.name)
        if self._names.get(fold(name), who.id) != who.id:
            name = self._numbered.get(asked, name)
            number = 1
            while fold(name) in self._names:
                number = max(number, int(last) if (last := name.rpartition(" ")[2]).isdecimal() else 0) + 1
                name = f"{unused(name, [name]).rpartition(' ')[0]} {number}"
            self._numbered[asked] = name
        self._names[fold(name)] = who.id
        return name

    def _enrol(self, merged: Merged, mine: Character | None, present: set[str]) -> None:
        scene, at, who = self._scene, self._plan.people[merged.who.id], merged.who
        if who is not at.mine:
            owner = next((each for each in (who.belongs_to, mine and mine.belongs_to) if each in present), None)
            who = who.but(
                name=self._free_name(who),
                master=who.master if who.master in present else None,
                belongs_to=who.belongs_to and owner,
            )
            who = magic_of(who).settle(scene.campaign, who)
        elif mine:
            who = mine  # as any new house rules have left them
        self._people[who.id] = merged.booked(who)
        if at.fresh:
            lines = at.meeting.lines_here.lacking(who.id, at.meeting.lines_there.own(at.sent))
            scene.entries += [{**entry, "minute": scene.campaign.minute, "text": dated(entry)} for entry in lines]
        if mine is None:
            scene.say(f"{who.name} joins by an import.", who)
        elif who != mine:
            scene.conclude(who)
            was = f" (who was {mine.name})" if mine.name != who.name else ""
            secret = merged.only_secrets
            scene.say(f"{who.name}{was} is brought up to date by an import.", who, secret=secret)
        for item in merged.overdrawn:
            if item.quantity:
                more = f"{who.name}'s two copies used or handed over {count(-item.quantity, 'more', 'more')}"
                scene.say(f"{more} of {item.name} than there were.", who, tone="warn", mark="than there were")

    def _follow_things(self, merged: Mapping[str, Merged]) -> None:
        """Whatever has left someone is in one place or none, and the journal says which."""
        scene, belongings, people = self._scene, self._plan.belongings, self._people
        now = {key: who for who in merged for key, _ in things_of(people[who])}
        astray = {item.id: item for item in scene.campaign.astray if key_of("items", item.id) not in now}
        bystanders = defaultdict[str, list[str]](list)
        for key in (key for each in merged.values() for key in each.refused if key in belongings.here):
            bystanders[belongings.here[key].who.id].append(key)
        for key, (was, thing) in belongings.here.items():
            holder, sent = now.get(key), belongings.there.get(key)
            if holder == was.id or (holder is None and was.id not in merged):
                continue
            if holder:
                people[was.id] = _without(people[was.id], thing)
            elif sent and sent.who.id in people and sent.who.id not in merged:
                self._hand(people[holder := sent.who.id], thing)
            elif isinstance(thing, Item) and (stack := belongings.wrongly_stacked(thing)) and stack[0] in merged:
                self._hand(people[holder := stack[0]], thing.but(quantity=stack[1]))  # and `_unstack` does the rest
            if holder:
                bystanders[holder].append(key)
                bystanders[was.id].append(key)
            who = people[was.id]
            if holder:
                scene.say(
                    f"{people[holder].name} has {_called(thing)}, so {who.name} no longer does.", people[holder], who
                )
                continue
            elsewhere = sent or belongings.stacked_there.get(key)
            where = f": in the file, {elsewhere.who.name} has it" if elsewhere and elsewhere.who.id != who.id else ""
            scene.say(
                f"{who.name} no longer has {_called(thing)}{where}.",
                who,
                *([elsewhere.who] if where and elsewhere else []),
            )
            if isinstance(thing, Item) and not thing.identified:
                astray[thing.id] = thing
        for identity in bystanders.keys() - merged.keys():
            people[identity] = self._booked(people[identity], bystanders[identity])
        if (kept := tuple(astray.values())[-MAX_ASTRAY:]) != scene.campaign.astray:
            scene.change(astray=kept)

    def _booked(self, who: Character, moved: list[str]) -> Character:
        """Of someone who was not imported: that they have the thing, or not, travels as a change of theirs."""
        here, parts = self._plan.meeting.here, sheet_parts(who, who.player)
        keys = [*moved, *(key for key in parts if head_of(key) in moved)]
        return who.but(ledger=closed(here, who.id, records_of(here, who), parts, keys, {}).text)

    def _hand(self, to: Character, thing: Item | Gem) -> None:
        """To someone whom the file gives it, though they are not being imported."""
        if isinstance(thing, Item):
            self._people[to.id] = to.but(items=named_apart((*to.items, thing.but(place="carried")), to.items))
        else:
            self._people[to.id] = to.but(gems=named_apart((*to.gems, thing), to.gems))

    def _unstack(self) -> None:
        """A stack that one copy put into another may also be elsewhere, by the other copy's doing."""
        people, before = self._people, self._plan.belongings.stacked_here
        stacks = [(who, item, each) for who in people for item in people[who].items for each in item.joined]
        if not stacks:
            return
        found = {item.id for who in people.values() for item in who.items}
        stacks.sort(key=lambda it: not (was := before.get(key_of("items", it[2]))) or was.thing.id != it[1].id)
        for identity, stack, joined in stacks:
            who = people[identity]
            if joined in found and (item := next((each for each in who.items if each.id == stack.id), None)):
                number, rest = (
                    min(item.joined[joined], item.quantity),
                    {k: v for k, v in item.joined.items() if k != joined},
                )
                if number == item.quantity:
                    people[identity] = _without(who, item)
                else:
                    less = item.but(quantity=item.quantity - number, handed_on=item.handed_on + number, joined=rest)
                    people[identity] = who.but(items=tuple(less if each is item else each for each in who.items))
                if all(each.id != joined for each in who.items):
                    self._scene.say(
                        f"{who.name} gives up {counted(item, number)}, which would have been there twice.", who
                    )
            found.add(joined)
