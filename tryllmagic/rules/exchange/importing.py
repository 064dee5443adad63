"""Bringing in the characters of another campaign."""

import re
from typing import Any, Literal

from tryllmagic.rules.campaign.house_rules import adopt_rules
from tryllmagic.rules.character.inventory import as_players_know_it
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.exchange import copies
from tryllmagic.rules.exchange.differences import rule_differences
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_TEXT
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import DM_ONLY, Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.model.journal import Entry
from tryllmagic.rules.roster.adding import enrol
from tryllmagic.rules.spells.knowing import spells_held
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.library_changes import keep_spells
from tryllmagic.rules.words import listing, moment, unused

Side = Literal["mine", "theirs"]

_BROUGHT = re.compile(r"From another copy, day \d+, \d\d:\d\d: ")


def rules_need_choosing(here: Campaign, there: Campaign) -> bool:
    """A campaign with nobody in it and no rulings of its own simply takes the file's."""
    blank = not here.characters and not rule_differences(here, Campaign(rules=HouseRules()))
    return not blank and bool(rule_differences(here, there))


def usual_side(arrival: copies.Arrival) -> Side | None:
    """Whose copy is kept unless the user says otherwise. None where the user must say."""
    if arrival.standing == "both changed":
        return None
    return "mine" if arrival.standing == "older" else "theirs"


class ImportCharacters(Action):
    label = "import"
    source: Campaign
    choices: dict[str, Side] = {}  # by character id; "mine" leaves a new character out
    rules: Side | None = None

    def apply(self, scene: Scene) -> None:
        taken = self._chosen(copies.arrivals(scene.campaign, self.source))
        if self.rules is None and rules_need_choosing(scene.campaign, self.source):
            raise Refusal("The file's house rules differ from this campaign's. Choose which hold.")
        if self.rules != "mine" and rule_differences(scene.campaign, self.source):
            ours = library(scene.campaign).by_id
            keep_spells(scene, [spell for spell in copies.spells_arriving(self.source) if spell.id in ours])
            adopt_rules(scene, self.source.rules)
            scene.say("The campaign takes the house rules of an imported file.")
        for arrival in taken:
            self._take(scene, arrival)
        for who in scene.campaign.characters:
            if who.belongs_to and not scene.campaign.character(who.belongs_to):  # the owner was left out
                scene.put(who.but(belongs_to=None))

    def _chosen(self, arrivals: list[copies.Arrival]) -> list[copies.Arrival]:
        sides = [(each, self.choices.get(each.theirs.id) or usual_side(each)) for each in arrivals]
        if torn := [each for each, side in sides if side is None]:
            names = listing((each.mine or each.theirs).name for each in torn)
            raise Refusal(f"Both copies of {names} have changed since the export. Choose which to keep.")
        return [each for each, side in sides if side == "theirs"]

    def _take(self, scene: Scene, arrival: copies.Arrival) -> None:
        mine = arrival.mine and scene.find(arrival.mine.id)
        if mine and arrival.standing == "same":
            who = _with_secrets_of(mine, arrival.theirs)
            if who is not mine:
                scene.put(who)
                scene.say(f"{who.name}'s secrets are brought up to date by an import.", who, secret=True)
            self._bring_lines(scene, arrival.theirs)
            return
        who = self._on_our_clock(scene, self._with_our_spells(scene, arrival.theirs))
        who = who.but(name=unused(who.name, (each.name for each in scene.campaign.characters if each.id != who.id)))
        if not (scene.campaign.character(who.master) or self.source.character(who.master)):
            who = who.but(master=None)
        if not (scene.campaign.character(who.belongs_to) or self.source.character(who.belongs_to)):
            who = who.but(belongs_to=mine.belongs_to if mine else None)
        if mine:
            who = who.but(items=_with_what_is_unidentified(mine, who))
            known = _with_secrets_of(mine, who)
            master = None if who.alive else who.master or mine.master
            ours = {field: getattr(known, field) for field in DM_ONLY}
            who = who.but(**ours | {"master": master}, player=mine.player, away=mine.away)
            if not mine.player:
                who = who.but(derani=known.derani and who.magic.kind == mine.magic.kind, evil=known.evil)
        who = scene.put(who) if mine else enrol(scene, who)
        arrived = copies.stamp_of(self.source, arrival.theirs).but(became=copies.fingerprint(who))
        who = scene.put(copies.stamped(who.but(stamps=mine.stamps if mine else ()), *who.stamps, arrived))
        scene.conclude(who)
        _reclaim_things(scene, who)
        self._bring_lines(scene, arrival.theirs)
        was = f" (who was {mine.name})" if mine and mine.name != who.name else ""
        scene.say(f"{who.name}{was} {'is brought up to date' if mine else 'joins'} by an import.", who)

    def _with_our_spells(self, scene: Scene, who: Character) -> Character:
        renamed, ours = copies.spell_ids_here(scene.campaign, self.source, who), library(scene.campaign).by_id
        needed = [spell for spell in copies.spells_needed(self.source, who) if spell.id not in renamed]
        wanted = [spell for spell in needed if spell.id not in ours]
        # A description fills a gap, and replaces nothing.
        wanted += [
            ours[spell.id].but(description=spell.description)
            for spell in needed
            if spell.description and spell.id in ours and not ours[spell.id].description
        ]
        if wanted:
            keep_spells(scene, wanted)
        if not renamed:
            return who
        fields = who.model_dump(include={*spells_held(who), "failed_to_learn", "prayers"})
        who = Character.model_validate(who.model_dump() | _renamed(fields, renamed))
        return who.but(book=tuple(dict.fromkeys(who.book)))

    def _on_our_clock(self, scene: Scene, who: Character) -> Character:
        """Whatever was running keeps the time that it had left."""
        ahead = scene.campaign.minute - self.source.minute
        return (
            magic_of(who)
            .shift_clock(scene.campaign, who, ahead)
            .but(
                powers_return=None if who.powers_return is None else who.powers_return + ahead,
                until=None if who.until is None else who.until + ahead,
                timers=tuple(each if each.ends is None else each.but(ends=each.ends + ahead) for each in who.timers),
                effects=tuple(each if each.ends is None else each.but(ends=each.ends + ahead) for each in who.effects),
            )
        )

    def _bring_lines(self, scene: Scene, who: Character) -> None:
        had = {_dated(entry) for entry in scene.campaign.journal if who.id in entry.get("who", ())}
        for entry in copies.own_lines(self.source, who):
            if _dated(entry) not in had:
                scene.entries.append({**entry, "minute": scene.campaign.minute, "text": _dated(entry)})


def _dated(entry: Entry) -> str:
    """A line with the time of the campaign that wrote it, which also tells whether it has been here before."""
    text = entry["text"]
    return text if _BROUGHT.match(text) else f"From another copy, {moment(entry['minute'])}: {text}"


def _with_secrets_of(mine: Character, theirs: Character) -> Character:
    """No secret is lost: the file's are added to ours."""
    notes = sorted((mine.secret_notes, theirs.secret_notes), key=len)
    merged = notes[1] if notes[0] in notes[1] else f"{mine.secret_notes}\n\n{theirs.secret_notes}"
    if len(merged) > MAX_TEXT:
        raise Refusal(f"The two sets of secret notes on {mine.name} are too long to join. Shorten one.")
    return mine.but(secret_notes=merged, derani=mine.derani or theirs.derani, evil=max(mine.evil, theirs.evil))


def _with_what_is_unidentified(mine: Character, theirs: Character) -> tuple[Item, ...]:
    """The file knows such a thing only by its plain name."""
    unknown = {item.id: item for item in mine.items if not item.identified}
    return tuple(
        unknown[item.id].but(name=item.name, place=item.place, quantity=item.quantity)
        if item.id in unknown and item == as_players_know_it(item.but(true_name="?"))
        else item
        for item in theirs.items
    )


def _reclaim_things(scene: Scene, who: Character) -> None:
    """A gem or an item is in one place only."""
    carried = {each.id for each in who.gems} | {each.id for each in who.items}
    for other in scene.campaign.characters:
        if other.id != who.id and (
            moved := [each.name for things in (other.gems, other.items) for each in things if each.id in carried]
        ):
            gems, items = (tuple(e for e in things if e.id not in carried) for things in (other.gems, other.items))
            scene.put(other.but(gems=gems, items=items))
            scene.say(f"{who.name} has {listing(moved)}, so {other.name} no longer does.", who, other)


def _renamed(value: Any, ids: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {ids.get(key, key): _renamed(item, ids) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(_renamed(item, ids) for item in value)
    return ids.get(value, value) if isinstance(value, str) else value
