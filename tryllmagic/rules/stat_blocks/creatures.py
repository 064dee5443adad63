"""A block, understood: one creature as a pattern for however many there are."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from tryllmagic.rules.character.bestiary import bestiary, hit_points_of, monster
from tryllmagic.rules.character.experience import with_least_experience
from tryllmagic.rules.character.hit_dice import read_hit_dice
from tryllmagic.rules.character.skills.turning import row_named
from tryllmagic.rules.engine.dice_text import DiceSum
from tryllmagic.rules.items.gear_line import GearLine
from tryllmagic.rules.model.base import MAX_HP, MAX_LEVEL, MAX_LINE, MAX_NAME, MAX_TEXT, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import MOST_CLASSES, SPECIALISTS
from tryllmagic.rules.model.modifiers import ABILITIES, MOST_TYPED, SAVES
from tryllmagic.rules.stat_blocks import callings, values
from tryllmagic.rules.stat_blocks.attacks import read_attacks
from tryllmagic.rules.stat_blocks.blocks import Block
from tryllmagic.rules.stat_blocks.casters import repertoire, with_spells
from tryllmagic.rules.stat_blocks.gear import read_belongings
from tryllmagic.rules.stat_blocks.headings import Heading, read_heading
from tryllmagic.rules.stat_blocks.own_blocks import own_attacks, own_regeneration
from tryllmagic.rules.words import listing

Value = TypeVar("Value")

UNNAMED = "Creature"
_LONGEST_VALUE, _WORST_AC, _POINTS_A_DIE = 300, 10, 4.5
_NOTHING = re.compile(r"(?i)(?:nil|none|no|n/a|standard|-|—)?\.?")


class Creature(NamedTuple):
    who: Character  # with no id, hit points or things yet
    number: int
    hit_points: tuple[int, ...]  # as they are stated, in turn
    dice: DiceSum | None  # for any others; with None, they are rolled by class
    wounds: int
    xp_a_hit_point: int
    gear: tuple[GearLine, ...]
    doubts: tuple[str, ...]  # what the DM should look at


class _Reading:
    def __init__(self, campaign: Campaign, block: Block) -> None:
        self.campaign, self.block = campaign, block
        self.sheet: dict[str, Any] = {}
        self.notes: list[str] = []
        self.doubts: list[str] = []

    def text(self, key: str) -> str:
        return self.block.text(key)[:_LONGEST_VALUE]

    def read(self, key: str, reader: Callable[[str], Value | None], whole: bool = False) -> Value | None:
        """Whatever a field says beyond its figure is kept for the notes, unless the reader takes it `whole`."""
        text = self.text(key)
        value = reader(text) if text else None
        if text and not _NOTHING.fullmatch(text) and (value is None or not (whole or _is_plain(text))):
            self.notes.append(str(self.block.all(key)[0]))
        return value

    def heading(self) -> Heading:
        block = self.block
        if name := block.text("own_name"):
            return Heading(name[:MAX_NAME].strip(), 1, {}, "", "")
        heading = read_heading(self.text("name") or block.heading)
        # A monster page is filed under "Giant, Hill".
        if (
            block.all("ecology")
            and heading.name
            and re.fullmatch(r", [A-Z][\w'-]{1,20}(?: [A-Z]\w{1,20})?", heading.about)
        ):
            heading = heading._replace(name=f"{heading.about[2:].title()} {heading.name}", unread="")
        self.notes += filter(None, [heading.unread, block.heading * bool(self.text("name"))])
        return heading

    def calling(self, heading: Heading) -> dict[str, int]:
        block = self.block
        told = [each for each in block.asides if len(each) < _LONGEST_VALUE and callings.only_describes(each)]
        self.block = replace(block, asides=[each for each in block.asides if each not in told])
        fields = [each for each in block.all("calling") if len(each.text) < _LONGEST_VALUE]
        told += (str(each) if each.label.lower().startswith("l") else each.text for each in fields)
        self.notes += (str(each) for each in fields if not callings.only_describes(str(each).replace(":", "")))
        about = ", ".join([heading.about, *told])
        found = heading.classes or callings.classes_in(about) or callings.classes_in(self.text("hd"))
        level = re.search(r"(?i)\b(?:level|lvl):? (\d\d?)\b", about)
        if not found and level and not self.text("hd"):
            found = {callings.class_named(f"{about} {heading.name}") or "fighter": int(level[1])}
        own = [each.text[:MAX_LINE].strip() for each in block.all("about")]
        alignment = self.read("alignment", lambda text: callings.alignment_in(text) or None)
        self.sheet["alignment"] = alignment or callings.alignment_in(", ".join([about, *own[::-1]]))
        race = [each for each in own if not callings.alignment_in(each) and not each.startswith("follows ")]
        self.sheet["race"] = "".join(race[:1]) or callings.race_in(about + f" {heading.name}" * bool(found))
        self.sheet["deity"] = next((each.removeprefix("follows ") for each in own if each.startswith("follows ")), "")
        return found

    def classes(self, found: dict[str, int], hit_dice: str) -> None:
        school = next((SPECIALISTS[name] for name in found if name in SPECIALISTS), None)
        levels = {"mage" if name in SPECIALISTS else name: level for name, level in found.items()}
        if not levels or (hit_dice and self.block.text("own_name")):
            levels = {"monster": read_hit_dice(hit_dice).level} | levels
            self.sheet["hit_dice"] = hit_dice
        own = [{"name": name, "level": level} for name, level in levels.items()][:MOST_CLASSES]
        former = self.text("calling").lower().count("former")
        own = [each | {"former": at < min(former, len(own) - 1)} for at, each in enumerate(own)]
        self.sheet |= {"classes": own, "specialist": school if any(e["name"] == "mage" for e in own) else None}

    def figures(self) -> None:
        ac, pace = (
            self.read("ac", lambda text: values.number(text, -30, 30)),
            self.read("move", values.move, whole=True),
        )
        typed = {"ac": ac, "thac0": self.read("thac0", lambda text: values.number(text, -30, 30))}
        typed["move"] = pace and min(pace[0], MOST_TYPED)
        typed |= zip(SAVES, self.read("saves", values.saves, whole=True) or (), strict=False)
        self.sheet["typed"] = self.sheet.get("typed", {}) | {k: v for k, v in typed.items() if v is not None}
        if "ac" not in self.sheet["typed"]:
            self.doubts.append("No armour class was found.")
        elif self.sheet["typed"]["ac"] > _WORST_AC:
            self.doubts.append(f"Armour class {ac} is worse than no armour. Is this block from another edition?")
        stated = {
            "other_moves": pace and pace[1],
            "morale": self.read("morale", values.morale),
            "size": self.read("size", values.size),
            "magic_resistance": self.read("resistance", values.resistance),
        }
        self.sheet |= {field: value for field, value in stated.items() if value}

    def scores(self) -> None:
        fields = self.block.all("scores", *(each for each in ABILITIES if each != "intelligence"))
        if (wits := self.read("intelligence", values.intelligence)) is not None:
            self.sheet |= {"intelligence": max(1, wits), "mindless": not wits}
        self.sheet |= values.scores(" ".join(str(each)[:_LONGEST_VALUE] for each in fields))
        self.notes += (str(each) for each in fields if each.key != "scores" and not _is_plain(each.text))
        if self.text("mind"):
            self.sheet["mindless"] = True

    def attacks(self) -> None:
        number, damage = self.text("attacks"), self.text("damage")
        found = own_attacks(self.block.text("own_attacks")) or read_attacks(number, damage, self.text("thac0"))
        if found or damage:
            self.sheet["stated_attacks"] = found
        named = re.sub(
            r"\(([^()]*)\)", lambda f: "" if any(fold(f[1]) == fold(a.name) for a in found) else f[0], damage
        )
        if not (found and re.fullmatch(r"[\d/]*", number) and _is_plain(named) and named[:1].isdigit()):
            self.notes += map(str, self.block.all("attacks", "damage"))

    def specials(self, name: str, is_monster: bool) -> None:
        fields = [each for each in self.block.all("special") if not _NOTHING.fullmatch(each.text)]
        special = "; ".join(map(str, fields))
        said = f"regenerates {self.text('regenerates')}; {special}; {'; '.join(self.block.asides)}"
        undead = _undead(name * is_monster, f"{self.text('undead')}; {said}")
        stated = {"special": special[:MAX_TEXT], "undead": undead}
        stated |= self._regeneration(name, said, mentioned="regen" in special.lower())
        self.sheet |= {field: value for field, value in stated.items() if value}

    def _regeneration(self, name: str, said: str, mentioned: bool) -> dict[str, Any]:
        """A book's creature that regenerates as fast as the bestiary's has its wait and its weakness too."""
        prose = " ".join(" ".join(self.block.prose).split())
        rate = values.regeneration(said) or values.regeneration(prose) * mentioned
        like = monster(fold(name)) if fold(name) in bestiary() else None
        listed = like.model_dump(include={"regenerates", "regenerates_after", "regenerates_but"}) if like else {}
        rate = rate or listed.get("regenerates", 0) * mentioned
        if mentioned and not rate:
            self.doubts.append("It regenerates, but no rate for a round was found.")
        if self.text("own_name"):
            return {"regenerates": rate} | own_regeneration(self.text("regenerates"))
        return listed if rate == listed.get("regenerates") else {"regenerates": rate}


def _kind_in(about: str) -> str:
    """The bestiary's name for one who has a name of their own: "Grukk, a troll"."""
    first = re.sub(r"\A(?:an?|the) ", "", fold(re.split(r"[,()]", about.strip(" ,(:—-"))[0]))
    return bestiary()[first]["name"] if first in bestiary() else ""


def _undead(name: str, special: str) -> bool | str:
    """Its row of the turning table, where the block or the bestiary gives one."""
    if turned := re.search(r"(?i)\bturned as (?:an? )?(\w[\w+ -]{2,30})", special):
        return row_named(turned[1].strip()) or row_named(turned[1].split()[0].removesuffix("s")) or True
    like = bestiary().get(fold(name)) or bestiary().get(fold(name).rpartition(" ")[2])
    return (like and like["undead"]) or bool(re.search(r"(?i)(?:[;,:]|SD) undead\b", special))


def _is_plain(text: str) -> bool:
    """Whether a value says no more than its figure, and so leaves nothing for the notes."""
    return not re.search(r"[^-+\d/,%\" ]", re.sub(r"(?i)\(x ?\d+\)|each|hp a round|\bof\b|(?<=\d)d", "", text)) or bool(
        re.fullmatch(r"(?i)[a-z -]{1,16}(?: ?\(\d+(?:-\d+)?\))?", text)
    )


def _hit_points(reading: _Reading, beside_dice: str, count: int | None) -> tuple[list[int], DiceSum | None, int]:
    """Those that are stated, or the dice for them; and the wounds of one who has "14 of 19"."""
    elsewhere = f"{reading.block.heading}; {reading.text('ac')}"
    suffixed = re.search(r"(?i)(?<![\d-])(\d{1,4}) ?(?:hp|hit points)\b", elsewhere)
    text = reading.read("hp", str) or beside_dice or (suffixed[1] if suffixed else "")
    if hurt := re.match(
        r"(-?\d{1,5}) of (\d{1,5})" if (count or 1) > 1 else r"(-?\d{1,5})(?: of |/)(\d{1,5})(?![\d/])", text
    ):
        left, most = int(hurt[1]), int(hurt[2])
        if left <= most > 0:
            return [most], None, most - left if left > 0 else 0
    if (rolled := re.match(values.DICE, text)) and (dice := values.dice(rolled[0])):
        return [], dice, 0
    return values.hit_points(text, count), None, 0


def _estimated_dice(points: list[int], dice: DiceSum | None) -> str:
    usual = max(points) if points else (dice.least + dice.most) / 2 if dice else _POINTS_A_DIE
    return str(min(MAX_LEVEL, max(1, round(usual / _POINTS_A_DIE))))


def understand(campaign: Campaign, block: Block) -> Creature:
    reading = _Reading(campaign, block)
    heading = reading.heading()
    found = reading.calling(heading)
    vitality = reading.read("hd", values.hit_dice) or values.Vitality()
    points, dice, wounds = _hit_points(reading, vitality.hit_points, heading.number)
    count = heading.number or max(1, len(points))
    if vague := re.match(rf" ?\(({values.DICE})\)", heading.about):
        reading.doubts.append(f"The text says that there are {vague[1]}. Set how many.")
    several = count > 1 or "each" in reading.text("hp") or vague
    name = (heading.name_of_one if several else heading.name) or UNNAMED
    listed = next((key for key in (fold(name), fold(heading.name_of_one)) if key in bestiary()), "")
    hit_dice = vitality.hit_dice
    if listed and not found and not block.all("ac"):
        reading.sheet = monster(listed).model_dump(exclude_unset=True) | {k: v for k, v in reading.sheet.items() if v}
        hit_dice, dice = hit_dice or monster(listed).hit_dice, dice or (None if hit_dice else hit_points_of(listed))
        reading.doubts.append(f"What the text leaves out is as for the bestiary's {listed}.")
    elif listed and not found and not hit_dice:
        hit_dice = monster(listed).hit_dice
    elif not found and not hit_dice:
        hit_dice = _estimated_dice(points, dice)
        reading.doubts.append(f"No Hit Dice or level was found, so it saves as {hit_dice} HD.")
    reading.classes(found, hit_dice)
    reading.figures()
    reading.scores()
    reading.attacks()
    species = "" if found else _kind_in(heading.about)
    reading.specials(species or name, not found)
    worth = reading.read("xp", values.experience)
    sheet = reading.sheet | {"id": "", "name": name, "hp": 1, "max_hp": 1} | ({"xp_value": worth[0]} if worth else {})
    who = Character.model_validate(sheet | {"race": sheet["race"] or species or name * (not found)})
    spells = repertoire(campaign, who, block)
    kind = re.search(r"Greater|Xar'?raj|\Z", reading.text("calling"))
    if spells.ready or spells.book or found or block.all("spells"):
        who = with_spells(campaign, who, block, spells, re.sub(r"\W", "", kind[0].lower()) if kind else "")
    who = with_least_experience(campaign, who)
    gear, left = read_belongings(campaign, who, reading.block, alone=not several)
    if spells.unknown:
        reading.notes.append(f"Spells: {', '.join(spells.unknown)}")
        reading.doubts.append(f"Not in the spell library, so in the notes: {listing(spells.unknown, 6)[:MAX_LINE]}.")
    if not who.stated_attacks and not any(line.row and line.row.weapon for line in gear):
        reading.doubts.append("No damage was found, so it has no attack.")
    if len(points) > count:
        reading.notes += map(str, block.all("hp"))
    lines = [*dict.fromkeys([*reading.notes, *map(str, block.all("ecology")), *left]), *block.prose]
    if not dice and who.hit_dice:
        dice = read_hit_dice(who.hit_dice).hit_points
    stated = tuple(min(each, MAX_HP) for each in (points * count if len(points) == 1 else points)[:count])
    who = who.but(notes="\n".join(lines)[:MAX_TEXT])
    return Creature(who, count, stated, dice, wounds, worth[1] if worth else 0, tuple(gear), tuple(reading.doubts))
