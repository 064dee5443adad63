"""A list of gear as it stands on paper: "Weapons: dagger +1, 6 darts; 212 gp"."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal

from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Personal, Scene
from tryllmagic.rules.items.catalogue import meant, meant_with_comma
from tryllmagic.rules.items.changes import split_plus
from tryllmagic.rules.items.coins import coins_in_words, in_gold
from tryllmagic.rules.items.gear_line import LONGEST, MATERIAL, PLACES, TWO_MEANINGS, GearLine, plain_line, read_thing
from tryllmagic.rules.items.gear_tables import are_titles, is_figure, read_row, rows_of, with_cells
from tryllmagic.rules.items.purse import coin_called, read_coins
from tryllmagic.rules.items.written_spells import spells_among
from tryllmagic.rules.model.base import MAX_TEXT, Text, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import EQUIPPABLE
from tryllmagic.rules.words import listing

MOST_LINES = 500
EXAMPLE = "dagger +1, 6 darts, 212 gp"

_BULLET = re.compile(r"(?i)^(?:[-*–—>] |[-*](?=[^\W\d_])|[•·◦▪●○☐☑✓] ?|\[[ x]?\] ?|\d{1,3}[.)] |and |& )+")
_DECORATION = " #*_=-–—~[]"
_SORT = (
    r"weapons?|arms|armou?r|equipment|gear|items?|inventory|possessions|belongings|magic(?:al)?|mundane|misc\.?"
    r"|miscellaneous|others?|money|coins?|cash|wealth|funds|treasure|ammo|ammunition|supplies|stuff|melee|missile"
    r"|ranged|adventuring|general"
)
_HEADING = re.compile(rf"(?:{_SORT})(?:(?: and | & |/| )(?:{_SORT}))*")
# These are things too, so they head a list only when they are marked as headings.
_MARKED_HEADING = re.compile(r"potions|scrolls|wands|rings|clothing|clothes|food|provisions|tools|valuables|purse")
_VALUABLES = re.compile(r"gems?|jewel(?:s|ry|lery)")
_WHERE = re.compile(r"(?:in|on|at|from|with) .+|mule|horse|mount|cart|wagon")
_NOTHING = ("none", "nothing", "n/a", "nil")
_CONTAINER = re.compile(r"(?i)\b(?:back ?pack|pack|pouch|sack|bag|purse|chest|quiver|case|box|basket|saddlebags?)\b")
_WITH = re.compile(r"(?i)(.+?) ?(?:\((.+)\)| (?:with|containing|holding|of) (.+)| w/ ?(.+))")
_AND = re.compile(r"(?i) (?:and|&|\+|plus) (?![^()]*\))(?!\d+$)")
# A comma parts things, except inside brackets or a number.
_PARTS = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|(?<![\w+−-])\d{1,3}(?:,\d{3})+(?!\d)|[^,])+")
_SENTENCES = re.compile(r"(?:\([^()]*\)|(?!(?<=[\w)]{3})(?<!lbs|Mrs)\. [A-Z])[^;|•])+")
_BELONGS_BEFORE = re.compile(
    rf"(?i)[+−]\d+(?: vs\.? .*| against .*)?|\d+ ?(?:charges?|lbs?\.?)(?: "
    rf"left| each)?|[x×] ?\d+|worth .*|ac ?\d+|\d+ ?(?:ft|feet|')"
    rf"|{'|'.join(PLACES)}|small|large|{MATERIAL}"
)


def _known(lines: Sequence[GearLine]) -> bool:
    return all(line.row or line.kind or line.coins is not None for line in lines)


def _rejoined(parts: Iterable[str], go_together: Callable[[str, str], object]) -> Iterator[str]:
    """Puts back the commas that were within one thing."""
    held = ""
    for part in parts:
        if held and go_together(held, part):
            held = f"{held}, {part}"
        else:
            yield from [held] * bool(held)
            held = part
    yield from [held] * bool(held)


def _describes(held: str, part: str) -> object:
    return read_coins(held) is None and (_BELONGS_BEFORE.fullmatch(part) or meant_with_comma(held, part))


def _parts(text: str) -> Iterator[str]:
    return _rejoined(
        filter(None, (_BULLET.sub("", each.strip()).strip(" .") for each in _PARTS.findall(text))), _describes
    )


def _filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if any(map(str.isalnum, cell))]


def _title_of_table(text: str) -> str:
    """A first row of one cell, right above the columns' titles."""
    rows = list(islice(filter(_filled, rows_of(text)), 2))
    return _filled(rows[0])[0] if rows[1:] and len(_filled(rows[0])) == 1 and are_titles(rows[1]) else ""


class _Reader:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._count = campaign, 0
        self._under = ""  # the heading in force
        self._titles: Sequence[str] = ()

    def lines(self, text: str) -> Iterator[GearLine]:
        title = _title_of_table(text)
        for cells in rows_of(text):
            filled = _filled(cells)
            if not filled:
                self._under = ""
            elif filled == [title] and not self._titles:
                read = self._cell(title)
                yield from read if any(line.row or line.coins for line in read) else [GearLine(title)]
            elif len(filled) == 1:
                yield from self._cell(filled[0])
            elif are_titles(cells):
                self._titles = cells
                yield GearLine(" · ".join(filled))
            else:
                cells = cells[1:] if re.fullmatch(r"\d+[.)]", cells[0]) and not self._titles else cells
                yield from read_row(cells, self._titles, self._cell)

    def _cell(self, text: str) -> list[GearLine]:
        text = _BULLET.sub("", text)
        if text.startswith('"') and text.endswith('"') and text.count('"') == 2:
            text = text[1:-1]
        title = fold(text.strip(_DECORATION + ":"))
        marked = text.isupper() or fold(text) != title
        if self._is_heading(title, marked) or (text.endswith(":") and _VALUABLES.fullmatch(title)):
            self._under = text.strip(_DECORATION + ":")
            return [GearLine(text)]
        before, found = self._under, list[GearLine]()
        for sentence in _SENTENCES.findall(text):
            for part in _rejoined(list(_parts(sentence)), self._is_written_in):
                found += self._part(part)
        self._under = self._under if text.endswith(":") else before
        return self._with_figures(found)

    @staticmethod
    def _is_heading(title: str, marked: bool) -> bool:
        sort = len(title) < 60 and _HEADING.fullmatch(title)
        return bool(
            sort or title in PLACES or (marked and (_MARKED_HEADING.fullmatch(title) or _WHERE.fullmatch(title)))
        )

    def _is_written_in(self, held: str, part: str) -> object:
        """ "Scroll: Knock, Haste" is one thing."""
        writing = re.match(r"(?i)(?:scroll|spell ?book) ?(?::|of |with )", held) and len(held + part) < LONGEST
        return writing and (":" in held or not meant(part)) and not spells_among(self._campaign, part)[1]

    @staticmethod
    def _with_figures(lines: list[GearLine]) -> list[GearLine]:
        """ "Torch, 3" is three torches."""
        found: list[GearLine] = []
        for line in lines:
            if is_figure(line.typed) and found and found[-1].name:
                last = with_cells(found.pop(), [line.typed], [""] * (len(lines) > 2))
                line = last._replace(typed=f"{last.typed}, {line.typed}")
            found.append(line)
        return found

    def _part(self, text: str) -> list[GearLine]:
        self._count += 1
        if self._count > 2 * MOST_LINES:
            raise _too_many()
        if not any(map(str.isalnum, text)):
            return []
        if fold(text) in _NOTHING:
            return [GearLine(text)]
        if len(text) > LONGEST:
            return [plain_line(text)]
        head, colon, rest = (each.strip() for each in text.partition(":"))
        head, rest = head.strip(_DECORATION), rest.lstrip("*_ ")
        if colon and head and "(" not in head and text.count(":") < 4 and read_coins(text) is None:
            heading = _VALUABLES.fullmatch(fold(head)) or self._is_heading(fold(head), marked=True)
            if heading and not is_figure(rest):
                self._under = head
                return [GearLine(f"{head}:"), *self._part(rest)]
            inside = self._things(rest) if rest and not is_figure(rest) else []
            if not rest or (inside and _CONTAINER.search(head)):
                return [*self._things(head), *inside]
            if inside and all(line.row for line in inside) and not _known(self._things(head)):
                return [line._replace(typed=text).noting(head) for line in inside]
        return self._things(text)

    def _things(self, text: str) -> list[GearLine]:
        return [self._placed(line) for line in self._split(text)]

    def _split(self, text: str, nested: bool = False) -> list[GearLine]:
        """ "Chain mail and shield" is two things, "flint and steel" one, and "mortar and pestle" one."""
        whole, sort = read_thing(self._campaign, text), fold(self._under)
        if sort in ("potions", "wands", "rings", "scrolls") and whole[0].name and sort[:-1] not in fold(text):
            count = re.match(r"(\d+ ?x? )?(.*)", text)
            assert count
            named = read_thing(self._campaign, f"{count[1] or ''}{sort[:-1]} of {count[2]}")
            if named[0].spells or not whole[0].row:
                return [line._replace(typed=text) for line in named]
        first = whole[0]
        if first.coins is not None or first.spells or meant(split_plus(text)[0]):
            return whole
        if len(pieces := _AND.split(text)) > 1 and not (first.row and _AND.search(first.row.name)):
            *before, last = [read_thing(self._campaign, piece) for piece in pieces]
            sure = [_known(each) and not TWO_MEANINGS.fullmatch(each[0].typed) for each in (*before, last)]
            if any(sure) and (not TWO_MEANINGS.fullmatch(pieces[-1]) or all(sure[:-1])) and not coin_called(pieces[0]):
                return [line for piece in pieces for line in self._split(piece, nested)]
        if not nested and (holding := _WITH.fullmatch(text)):
            outer = read_thing(self._campaign, holding[1])
            inner = [line for part in _parts(holding[holding.lastindex or 0]) for line in self._split(part, True)]
            listed = [line for line in inner if line.row and not TWO_MEANINGS.fullmatch(line.typed)]
            if _CONTAINER.search(holding[1]):
                priced = outer[0].row and first.value == outer[0].row.value
                filled = " of " not in text or any(line.quantity > 1 or line.coins for line in inner)
                apart = filled and (bool(listed) or (not priced and any(line.coins for line in inner)))
            else:
                apart = (
                    bool(outer[0].row) and listed == inner and any(line.item.kind == "ammunition" for line in listed)
                )
            if apart and inner:
                return [*outer, *inner]
        return whole

    def _placed(self, line: GearLine) -> GearLine:
        under = fold(self._under)
        if line.coins is not None:
            # Money that is elsewhere, or is the worth of gems, is not in the purse.
            if not (PLACES.get(under) == "stored" or _VALUABLES.fullmatch(under) or under.startswith("at ")):
                return line
            line = plain_line(f"{self._under}: {line.typed}")._replace(typed=line.typed, value=in_gold(line.coins))
        elif under not in PLACES and _WHERE.fullmatch(under):
            line = line.noting(self._under)._replace(place=line.place or ("carried" if under[:2] == "in" else None))
        return line._replace(place=line.place or PLACES.get(under))


def _too_many() -> Refusal:
    return Refusal(f"A list holds {MOST_LINES} things at most.")


def read_list(campaign: Campaign, text: str) -> list[GearLine]:
    """Every part of it, headings too. What is not in the catalogue is a plain item under the name given."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"A list is {MAX_TEXT:,} letters long at most.")
    found: list[GearLine] = []
    for line in _Reader(campaign).lines(text):
        found.append(line)
        if len(found) > MOST_LINES:
            raise _too_many()
    return found


def read_gear(campaign: Campaign, text: str) -> list[GearLine]:
    return [line for line in read_list(campaign, text) if not line.is_heading]


def equipping(lines: Sequence[GearLine], who: Character | None = None) -> list[GearLine]:
    """With weapons and what is worn in use, unless the list says otherwise. Of armour and shields, only the first."""
    single, found = {"armour", "shield"}, []
    taken = {item.kind for item in (who.items if who else ()) if item.equipped}
    taken |= {line.row.kind for line in lines if line.row and line.place == "equipped"}
    for line in lines:
        if line.row and not line.place and line.row.kind in EQUIPPABLE and line.row.kind not in taken & single:
            line = line._replace(place="equipped")
            taken.add(line.item.kind)
        found.append(line)
    return found


class AddGear(Personal):
    """From a list, or else from the equipment text, which it then replaces."""

    do: Literal["add_gear"] = "add_gear"
    label = "gear"

    text: Text | None = None
    equip: bool = True  # weapons, armour and what is worn

    def apply(self, scene: Scene) -> None:
        who, told = scene.find(self.who), len(scene.entries)
        lines = read_gear(scene.campaign, who.equipment if self.text is None else self.text)
        if not lines:
            raise Refusal(f"List some things, such as: {EXAMPLE}.")
        for line in equipping(lines, who) if self.equip else lines:
            line.action(who).apply(scene)
        del scene.entries[told:]
        if self.text is None:
            scene.put(scene.find(who.id).but(equipment=""))
            scene.say(f"{who.name}'s equipment is turned into items. It read: {who.equipment.strip()}", who)
        else:
            scene.say(f"{who.name} gains {listing(map(_in_words, lines), 30)}.", who)


def _in_words(line: GearLine) -> str:
    return counted(line.item) if line.coins is None else coins_in_words(line.coins)
