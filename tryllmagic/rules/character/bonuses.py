"""A character's named bonuses, in words."""

from tryllmagic.rules.character.figures import TITLES, figure
from tryllmagic.rules.character.scores import score
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import ABILITIES, SAVES, Changed, Modifier, Stat
from tryllmagic.rules.words import capital

CHANGED_TITLES: dict[Changed, str] = {
    "ac": "Armour class",
    "hit": "Attack rolls",
    "damage": "Damage",
    "saves": "All saves",
    **{stat: capital(title) for stat, title in TITLES.items() if stat != "thac0"},
    **{ability: ability.title() for ability in ABILITIES},
    "exceptional_str": "Exceptional Strength",
}


def amount_in_words(bonus: Modifier) -> str:
    return {"+": f"{bonus.amount:+g}", "=": f"base {bonus.amount:g}", "*": f"×{bonus.amount:g}"}[bonus.op].replace(
        "-", "−"
    )


def effect_of(campaign: Campaign, before: Character, after: Character, bonus: Modifier) -> str:
    """Such as "Armour class 4 → 3."."""
    if bonus.only:
        return "It is listed beside the figure, and offered when that is rolled."
    for ability in (each for each in ABILITIES if each == bonus.stat):
        return f"{ability.title()} {score(before, ability)} → {score(after, ability)}."
    several: dict[Changed, tuple[Stat, ...]] = {"hit": ("thac0",), "saves": SAVES}
    told = [
        f"{TITLES[stat]} stays as typed"
        if figure(campaign, after, stat).typed
        else f"{TITLES[stat]} {figure(campaign, before, stat)} → {figure(campaign, after, stat)}"
        for stat in TITLES
        if stat in several.get(bonus.stat, (bonus.stat,))
    ]
    return capital(", ".join(told) or f"{CHANGED_TITLES[bonus.stat]} {amount_in_words(bonus)}") + "."
