"""What each spell does, from resources/spell_effects.csv or its own record, and its shot at a casting level."""

import csv
from functools import cache

from tryllmagic.rules.effects.describing import figures_at, in_brief, in_full
from tryllmagic.rules.effects.level_words import words_at
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.base import MAX_MINUTES, MAX_NAME
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Does, Shot
from tryllmagic.rules.model.spell import SpellWay, spell_key
from tryllmagic.rules.spells.areas import area_for_level
from tryllmagic.rules.spells.formula_text import MINUTES
from tryllmagic.rules.spells.formulas import work_out
from tryllmagic.rules.spells.library import catalogue
from tryllmagic.rules.words import span
from tryllmagic.shipped import resource_lines

MOST_DURATION_DICE = 100

_LISTS = ("cures", "only", "save_by_count")
_NOTHING = Does.model_construct()


@cache
def _rows() -> tuple[list[str], dict[str, list[str]]]:
    """Its first three columns say whose row it is."""
    fields, *rows = csv.reader(resource_lines("spell_effects.csv"))
    return fields, {spell_key(row[0], row[1]) + " reversed" * bool(row[2]): row for row in rows}


@cache
def _shipped(key: str) -> Does | None:
    fields, rows = _rows()
    if key not in rows:
        return None
    cells = zip(fields[3:], rows[key][3:], strict=True)
    return Does.model_validate({f: cell.split(";") if f in _LISTS else cell for f, cell in cells if cell})


def does_of(way: SpellWay) -> Does:
    """A spell of one's own that says nothing does nothing but run."""
    own = way.spell.reverse if way.reversed else way.spell.does
    return own or _shipped(way.key) or _NOTHING


def brief_at(way: SpellWay, level: int) -> str:
    return in_brief(does_of(way), level)


def full_at(way: SpellWay, level: int) -> str:
    return in_full(does_of(way), level)


def gist_of(way: SpellWay) -> str:
    """For any caster."""
    return does_of(way).gist.rstrip(".")


def duration_of(way: SpellWay) -> str:
    """Ours stands in for a duration such as "Special" only until the user writes their own."""
    shipped, own = catalogue().get(way.spell.id), way.spell.reverse if way.reversed else way.spell.does
    theirs = own is None and shipped is not None and shipped.duration != way.spell.duration
    return way.spell.duration if theirs else does_of(way).lasts or way.spell.duration


def area_at(way: SpellWay, level: int) -> str:
    shipped, does = catalogue().get(way.spell.id), does_of(way)
    if does.area and (shipped is None or shipped.area == way.spell.area):
        try:
            return words_at(does.area, level, {})
        except Refusal:
            return does.area
    return area_for_level(way.spell.area, level)


def search_words(way: SpellWay) -> tuple[str, str]:
    """Its sort, such as "fire", "heal" or "asleep", and all else that is said of it."""
    if (does := does_of(way)) is _NOTHING:
        return "", ""
    sort = [does.kind, does.damage_type, does.condition, "healing" * bool(does.heal), "damage" * bool(does.damage)]
    return " ".join(sort), f"{does.gist} {does.brief}"


def shot_of(name: str, does: Does, level: int, caster: Character | None, spell: str = "") -> Shot:
    """Raises a Refusal if its formulas cannot be read. It has no end yet."""
    figures_at(does, level)
    return Shot(name=name[:MAX_NAME], does=does, level=level, spell=spell, caster=caster.id if caster else None)


def with_duration(scene: Scene, shot: Shot, duration: str, minutes: int | None, who: Character) -> Shot:
    """`minutes` is the table's own ruling. Otherwise it is worked out, and rolled if it has dice."""
    lasts = work_out(duration, shot.level)
    if minutes is None and lasts and lasts.is_time and sum(n for n, _, _ in lasts.dice) <= MOST_DURATION_DICE:
        minutes, rolled = lasts.fixed, []
        for number, sides, unit in lasts.dice:
            total = scene.dice.roll(Roll("Duration", sides, dice=number, minor=True, aside=True))
            minutes += total * MINUTES[unit]
            rolled.append(f"{number}d{sides}: {total}")
        if rolled:
            scene.say(f"{shot.name} will last {span(minutes)} ({', '.join(rolled)}).", who)
    return shot.but(ends=scene.campaign.minute + min(minutes, MAX_MINUTES)) if minutes else shot
