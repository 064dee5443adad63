"""A prepared encounter, with all that is needed to run it from paper."""

from collections.abc import Iterator
from dataclasses import replace

from tryllmagic.printing import foe_blocks
from tryllmagic.printing.layout.density import ROOMY, SNUG
from tryllmagic.printing.layout.page_flow import TITLE, Cell, Strip, gap, kept, paragraph, unbroken
from tryllmagic.printing.layout.shapes import GREY, HAIRLINE, Stroke, Style, centred, hairline
from tryllmagic.rules.afterwards.settling import worth_of
from tryllmagic.rules.afterwards.spoils import spoils
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.figures import SHORT_SAVE_TITLES, figure
from tryllmagic.rules.clock.curing import company
from tryllmagic.rules.encounter.morale import MORALE_RULE, USUAL_MORALE
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.encounter.surprise import SURPRISE_RULE
from tryllmagic.rules.items.in_brief import worth
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Prepared
from tryllmagic.rules.model.modifiers import Stat
from tryllmagic.rules.views.secrets import in_public
from tryllmagic.rules.words import count

ROUNDS = 10
_STATS: tuple[Stat, ...] = ("ac", "thac0", *SHORT_SAVE_TITLES)
_PENCIL = 15.0
_SPARE_ROWS = 2
_UNKNOWN_PARTY = 5
_FIGURES = {"": 0.2, "AC": 0.04, "THAC0": 0.065, "Saves": 0.165}


def _tracker(campaign: Campaign, groups: list[list[Character]], width: float, secrets: bool) -> list[Strip]:
    """A row for each turn in the round, and a cell for each round."""
    party = [[who if secrets else in_public(campaign, who)] for who in company(campaign)]
    widths = [share * width for share in _FIGURES.values()]
    left, cell = sum(widths), (width - sum(widths)) / ROUNDS
    titles = SNUG.header(list(_FIGURES), widths)
    numbers = [centred(left + (at + 0.5) * cell, 0.5, str(at + 1), SNUG.quiet) for at in range(ROUNDS)]
    header = replace(titles, marks=[*titles.marks, *numbers, hairline(titles.height, width)])

    def row(people: list[Character], style: Style) -> Strip:
        cells: list[Cell] = ["", "", "", ""]
        if people:
            ac, thac0, *saves = (str(figure(campaign, people[0], each)) for each in _STATS)
            cells = [(together(people), style), ac, thac0, " / ".join(saves)]
        words = ROOMY.row(cells, widths, rule="")
        height = max(_PENCIL, words.height)
        rules = [Stroke(left + at * cell, 0, 0, height, 0.3, HAIRLINE) for at in range(ROUNDS + 1)]
        return Strip(height, [*words.marks, *rules, hairline(height, width)], head=(header,))

    rows = [*(row(each, ROOMY.bold) for each in groups), *(row(each, ROOMY.text) for each in party)]
    rows += [row([], ROOMY.text)] * (_SPARE_ROWS if party else _UNKNOWN_PARTY)
    unrated = any(not (body.morale or body.mindless) for body in (as_it_fights(each[0]) for each in groups))
    rules = f"{SURPRISE_RULE} {MORALE_RULE}" + f" With no rating, take {USUAL_MORALE}." * unrated
    aside = f"Lowest d10 first, plus casting time. Saves are {', '.join(SHORT_SAVE_TITLES.values()).lower()}."
    return [
        *ROOMY.heading("Initiative, round by round", width, aside),
        header,
        *rows,
        gap(2),
        *paragraph(rules, width, SNUG.quiet),
    ]


def _rewards(campaign: Campaign, foes: list[Character], groups: list[list[Character]], width: float) -> list[Strip]:
    lots, total = spoils(campaign, foes), worth_of(campaign, foes)
    sums = ", ".join(f"{together(group)} ({worth_of(campaign, group):,})" for group in groups)
    sharing = sum(who.player for who in company(campaign))
    each = f", or {total // sharing:,} each for {sharing}" if sharing > 1 else ""
    goods = worth(sum(lot.value * lot.quantity for lot in lots if lot.sort == "goods"))
    strips = ROOMY.heading("Afterwards", width) + ROOMY.led("Experience", f"{total:,}{each}. {sums}.", width)
    for title, sort in (("Coins", "coins"), ("Gems", "gem"), ("Spellbooks", "book"), ("Magic", "magic")):
        told = foe_blocks.lots_in_words(campaign, [lot for lot in lots if lot.sort == sort], whose=sort != "coins")
        strips += ROOMY.led(title, told, width)
    return unbroken(strips + ROOMY.led("Other things", f"As listed above, worth {goods} new." * bool(goods), width))


def encounter(
    campaign: Campaign, prepared: Prepared, foes: list[Character], width: float, secrets: bool
) -> Iterator[Strip]:
    groups = foe_blocks.alike(campaign, foes, secrets)
    about = f"{count(len(foes), 'foe')}: {together(foes)} · {worth_of(campaign, foes):,} XP" if foes else "No foes yet."
    yield from kept(paragraph(prepared.name, width, TITLE))
    yield from paragraph(about, width, Style(9, colour=GREY))
    if secrets and prepared.notes.strip():
        yield gap(6)
        yield from paragraph(prepared.notes.strip(), width, Style(9))
    yield from _tracker(campaign, groups, width, secrets)
    for group in groups:
        yield from foe_blocks.block(campaign, group, width, secrets)
    if foes:
        yield from _rewards(campaign, foes, groups, width)
    if prepared.hoard and secrets:
        yield from ROOMY.heading("Hoard", width)
        yield from paragraph(prepared.hoard, width, ROOMY.text)
