"""One character's sheet: its parts in order, set so as to keep to one page if they can."""

from collections.abc import Iterator
from functools import cache, partial

from tryllmagic.printing.layout.density import DENSE, ROOMY, SNUG, TIGHT, Density
from tryllmagic.printing.layout.page_flow import Frame, Strip, height_of, pages, paragraph, side_by_side
from tryllmagic.printing.layout.shapes import Group, hairline
from tryllmagic.printing.sheet import combat, skills
from tryllmagic.printing.sheet.combat import GUTTER
from tryllmagic.printing.sheet.gear import gear
from tryllmagic.printing.sheet.magic import magic
from tryllmagic.printing.sheet.masthead import masthead
from tryllmagic.printing.sheet.spell_table import SpellTable
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character

_PENCIL = 17.0
_SPARE = 4 * _PENCIL  # for new gear and skills, on a page that has room


def sheet(campaign: Campaign, who: Character, frame: Frame) -> Iterator[Group]:
    who = who.but(effects=())  # paper outlasts them, so they are listed beside the lasting figures
    table, width = SpellTable(campaign, who), frame.inside

    @cache
    def around_the_spells(set_in: Density) -> tuple[list[Strip], list[Strip]]:
        return _above(campaign, who, frame, set_in), _below(campaign, who, frame, set_in)

    forms = table.forms()
    tries = [(form, set_in) for form in forms for set_in in (ROOMY, SNUG, TIGHT)] + [(form, DENSE) for form in forms]
    for form, set_in in sorted(tries, key=lambda each: not each[0].says_what_they_do):
        above, below = around_the_spells(set_in)
        room = frame.depth - height_of(above + below)
        if table.least_height(form, set_in) <= room and height_of(spells := table.strips(form, width, set_in)) <= room:
            if room - height_of(spells) > 3 * _SPARE:
                below = _below(campaign, who, frame, set_in, _SPARE)
            strips = above + spells + below
            return pages(frame, who.name, strips + _in_play(frame.depth - height_of(strips), width, set_in))
    above, below = around_the_spells(SNUG)
    return pages(frame, who.name, above + table.strips(forms[0], width, SNUG) + below)


def _above(campaign: Campaign, who: Character, frame: Frame, set_in: Density) -> list[Strip]:
    width = frame.inside
    return [
        masthead(campaign, who, width, set_in),
        *combat.scores_and_saves(campaign, who, width, set_in),
        *combat.health(campaign, who, width, set_in, frame.secrets),
        *combat.attack_table(campaign, who, width, set_in),
        *skills.class_tables(campaign, who, width, set_in),
        *magic(campaign, who, width, set_in),
    ]


def _below(campaign: Campaign, who: Character, frame: Frame, set_in: Density, spare: float = 0) -> list[Strip]:
    notes = [
        strip
        for title, text in (("Notes", who.notes), ("Secret notes", who.secret_notes))
        if text.strip()
        for strip in (*set_in.heading(title, frame.inside), *paragraph(text.strip(), frame.inside, set_in.text))
    ]
    return _things_and_skills(campaign, who, frame, set_in, spare) + notes


def _things_and_skills(campaign: Campaign, who: Character, frame: Frame, set_in: Density, spare: float) -> list[Strip]:
    """In two columns, as level as can be. What is too long for that goes across the page, where it can run on."""
    width = frame.inside
    traits = partial(skills.traits, campaign, who, set_in=set_in, secrets=frame.secrets)
    left = 0.56 * width
    right = width - left - GUTTER
    things, learned = gear(campaign, who, left, set_in), skills.skills(who, right, set_in)
    ways = [
        (things, learned + traits(right), []),
        (things + traits(left), learned, []),
        (things, learned, traits(width)),
    ]
    ways = [way for way in ways if way[0] and way[1] and max(map(height_of, way[:2])) < frame.depth / 2]
    if not ways:
        return gear(campaign, who, width, set_in) + skills.skills(who, width, set_in) + traits(width)
    first, second, under = min(ways, key=lambda way: max(map(height_of, way[:2])) + height_of(way[2]))
    down = max(height_of(first), height_of(second)) + spare
    columns = [
        (0, first + _ruled(down - height_of(first), left)),
        (left + GUTTER, second + _ruled(down - height_of(second), right)),
    ]
    return [side_by_side(columns), *under]


def _ruled(room: float, width: float) -> list[Strip]:
    return [Strip(_PENCIL, [hairline(_PENCIL - 1, width)])] * int(room // _PENCIL)


def _in_play(room: float, width: float, set_in: Density) -> list[Strip]:
    """What a one-page sheet leaves over is ruled for notes."""
    title = set_in.heading("In play", width)
    lines = _ruled(room - height_of(title) - 1, width)
    return title + lines if lines else []
