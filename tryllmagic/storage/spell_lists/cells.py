"""The many ways in which a level, a list, a school or a flag is written."""

import re

from tryllmagic.rules.character.specialists import schools, spheres
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.spell import SpellList
from tryllmagic.rules.spells.schools import sphere_of
from tryllmagic.search import searchable

_LEVELS = {
    word: level
    for words in (
        "first second third fourth fifth sixth seventh eighth ninth",
        "one two three four five six seven eight nine",
        "i ii iii iv v vi vii viii ix",
    )
    for level, word in enumerate(words.split(), 1)
} | dict.fromkeys(("zero", "zeroth", "cantrip", "cantrips", "orison", "orisons"), 0)
_LISTS: dict[SpellList, str] = {
    "wizard": "wizard wiz w mage m mu magicuser arcane illusionist necromancer sorcerer",
    "priest": "priest pr p cleric c clr clerical priestly druid divine",
}
_SCHOOLS = {
    "evocation": "Invocation",
    "charm": "Enchantment",
    "summoning": "Conjuration",
    "phantasm": "Illusion",
    "necromantic": "Necromancy",
    "transmutation": "Alteration",
    "lesser divination": "Divination",
    "greater divination": "Divination",
    "all": "All",
    "all schools": "All",
}
_REVERSIBLE = re.compile(r"[(\[]\s*rev(?:\.|ers[ia]ble)?\s*[)\]]|[-–,] reversible\s*$", re.IGNORECASE)
_NOTHING = {"", "-", "–", "—", "n/a", "na", "null"}
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")  # noqa: RUF001


def guarded(text: str) -> str:
    """With an apostrophe before anything that a spreadsheet would run."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def is_blank(text: str) -> bool:
    return text.strip().lower() in _NOTHING


def level_in(text: str) -> int | None:
    """3, 3.0, 3rd, third, Level 3 or "3rd-level spells". A cantrip's is 0."""
    bare = re.sub(r"level|lvl|lv|spells?|wiz(?:ard)?|priest|cleric|mage|(?<=[a-z])-|[:\s]", "", fold(text[:60]))
    number = re.fullmatch(r"[lwpmc+]?0*([0-9])(?:[.,]0*|st|nd|rd|th|-)?", bare)
    return int(number[1]) if number else _LEVELS.get(bare)


def _words(text: str) -> list[str]:
    return searchable(text[:80]).replace("magic user", "magicuser").split()


def lists_in(text: str) -> list[SpellList]:
    words = _words(text)
    if words == ["both"]:
        return list(_LISTS)
    words = [word.removesuffix("s") for word in words if len(word) > 1 or len(words) <= 2]
    return [caster for caster, known in _LISTS.items() if set(words) & set(known.split())]


def is_a_list(text: str) -> bool:
    """Nothing but names of classes, unlike "Wizard's Handbook" or the component "M"."""
    words = _words(text)
    return bool(words) and all(len(word) > 1 and lists_in(word) for word in words)


def heading_in(text: str) -> tuple[list[SpellList], int | None]:
    """The list and the level in words such as "Priest spells", "2nd level" or "W3". A spell's name has neither."""
    level = level_in(text)
    words = re.sub(r"(?i)\d\w*|spells?|level|list", " ", text[:80])
    return (lists_in(words) if len(words.split()) == 1 or level is not None else []), level


def without_reversible(text: str) -> tuple[str, bool]:
    bare = _REVERSIBLE.sub("", text)
    return bare.strip(), bare != text


def flag_in(text: str) -> bool:
    return text.strip().lower() not in _NOTHING | {"no", "n", "false", "f", "0", "0.0", "none"}


def _names(text: str, known: dict[str, str]) -> tuple[str, ...]:
    text = text.strip()
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1]
    parts = (" ".join(part.split()) for part in re.split(r"[;,/&|\n]| and ", re.sub(r"\([^()]*\)", "", text)))
    names = (known.get(part.lower(), part) for part in parts if not is_blank(part) and part.lower() != "none")
    return tuple(dict.fromkeys(names))


def schools_in(text: str) -> tuple[str, ...]:
    return _names(text, {school.lower(): school for school in schools()} | _SCHOOLS)


def spheres_in(text: str) -> tuple[str, ...]:
    known = {sphere.lower() + plural: sphere for sphere in spheres() for plural in ("", "s")}
    return tuple(dict.fromkeys(map(sphere_of, _names(text, known | {"necromancy": "Necromantic"}))))


def components_in(text: str) -> str:
    """ "V, S, M" and "verbal, somatic" as the catalogue writes them. Anything else stays as written."""
    letters = re.sub(r"(?<=v)erbal|(?<=s)omatic|(?<=m)aterial|[\s,;/.]", "", text.lower())
    return letters.upper() if re.fullmatch("[vsm]{1,3}", letters) else text


def as_cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ";".join(value) if isinstance(value, tuple) else str(value)
