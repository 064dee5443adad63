"""A sheet's skills, turning, powers, and what race and class give."""

from collections.abc import Mapping

from tryllmagic.printing import stat_block
from tryllmagic.printing.layout.density import Density
from tryllmagic.printing.layout.page_flow import Strip, gap, paragraph, side_by_side
from tryllmagic.printing.layout.shapes import HAIRLINE, Mark, Stroke, centred, hairline, shrunk, width_of
from tryllmagic.printing.layout.tick_boxes import counter
from tryllmagic.printing.sheet.masthead import marked
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.remarks import remarks
from tryllmagic.rules.character.skills import rogue_skills, turning
from tryllmagic.rules.character.skills.powers import abilities, uses_left
from tryllmagic.rules.character.skills.proficiencies import checks
from tryllmagic.rules.items.uses import innate_uses
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.views.secrets import in_public
from tryllmagic.rules.words import capital

_TURNING_MARKS = {turning.TURNS: "T", turning.DESTROYS: "D", turning.DESTROYS_MORE: "D*"}
_TURNING_MEANS = f"d20, for {turning.AFFECTED} of them. T turned, D destroyed, D* and {turning.MORE_DESTROYED} more"


def _band(figures: Mapping[str, str], width: float, set_in: Density) -> Strip:
    """Figures across the page, each under its name."""
    needs = [width_of(title, set_in.quiet) + 8 for title in figures]
    scale = min(1.6, width / sum(needs))
    down, x, marks = set_in.quiet.leading + set_in.figure.leading + 2 * set_in.air, 0.0, list[Mark]()
    for (title, value), need in zip(figures.items(), needs, strict=True):
        across = need * scale
        marks.append(centred(x + across / 2, set_in.air, title, shrunk(title, set_in.quiet, across - 3)))
        marks.append(centred(x + across / 2, set_in.air + set_in.quiet.leading - 0.5, value, set_in.figure))
        x += across
        marks += [Stroke(x, 1, 0, down - 1, 0.3, HAIRLINE)] if x < width - 1 else []
    return Strip(down, [*marks, hairline(down, width)])


def class_tables(campaign: Campaign, who: Character, width: float, set_in: Density) -> list[Strip]:
    strips = []
    if own := {rogue_skills.TITLES[s]: figure(campaign, who, s) for s in rogue_skills.skills_of(campaign.rules, who)}:
        strips += set_in.heading("Rogue skills", width, "d100, at or under")
        strips.append(_band({title: marked(who, its) for title, its in own.items()}, width, set_in))
        bonuses = "; ".join(f"{title} {each}" for title, its in own.items() for each in its.sometimes)
        strips += paragraph(bonuses, width, set_in.quiet)
    if needed := turning.needed(campaign.rules, who):
        strips += set_in.heading("Turning undead", width, _TURNING_MEANS)
        rows = {row.replace(" or ", ", "): _TURNING_MARKS.get(need, str(need)) for row, need in needed.items()}
        strips.append(_band(rows, width, set_in))
    return strips


def skills(who: Character, width: float, set_in: Density) -> list[Strip]:
    rolled = {name: "" if check is None else str(check) for name, check in checks(who).items()}
    if set_in.air:
        strips = [set_in.row([name, (check, set_in.figure)], [width - 22, 22]) for name, check in rolled.items()]
    else:
        strips = set_in.led("Checks", "; ".join(f"{name} {check}".strip() for name, check in rolled.items()), width)
    weapons = [f"{who.specialized} (specialized)"] * bool(who.specialized)
    weapons += [each for each in who.weapon_proficiencies if each != who.specialized]
    strips += set_in.led("Weapons", ", ".join(weapons), width) + set_in.led(
        "Languages", ", ".join(who.languages), width
    )
    return set_in.heading("Skills", width, "d20, at or under" * any(rolled.values())) + strips if strips else []


def _powers(campaign: Campaign, who: Character, width: float, set_in: Density) -> list[Strip]:
    strips = []
    for use in innate_uses(campaign, who):
        power, left = use.power, uses_left(campaign, who, use.power)
        name = f"{power.name}, " + ("at will" if power.daily is None else f"{power.daily} a day")
        after = min(0.7 * width, width_of(name, set_in.bold) + 6)
        boxes = counter(left or 0, power.daily or 0, width - after, set_in.tick)
        strips += [gap(1 + set_in.air), side_by_side([(0, paragraph(name, after, set_in.bold)), (after, boxes)])]
        strips += paragraph(
            capital("; ".join(filter(None, dict.fromkeys([use.brief, power.note])))), width, set_in.quiet
        )
    return strips


def traits(campaign: Campaign, who: Character, width: float, set_in: Density, secrets: bool) -> list[Strip]:
    strips, gifts = _powers(campaign, who, width, set_in), abilities(campaign, who)
    if gifts:
        strips += [gap(1 + set_in.air), *paragraph(". ".join(gifts) + ".", width, set_in.text)]
    facts = {} if is_monster(who) else stat_block.creature_facts(campaign, who)  # a monster's stand at the top
    for title, text in facts.items():
        strips += set_in.led(title, text, width)
    if special := as_it_fights(who).special.strip():
        strips += [gap(1 + set_in.air), *paragraph(capital(special), width, set_in.text)]
    if owner := campaign.character(who.belongs_to):
        strips += set_in.led(capital(who.bond), f"of {owner.name}", width)
    for each in campaign.companions(who):
        seen = each if secrets else in_public(campaign, each)
        strips += set_in.led(capital(each.bond), stat_block.in_one_line(campaign, seen), width)
    strips += set_in.led("Remarks", " ".join(remarks(campaign, who)), width)
    return set_in.heading("Special" if is_monster(who) else "Race and class", width) + strips if strips else []
