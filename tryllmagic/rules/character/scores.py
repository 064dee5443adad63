"""Ability scores as they stand, and what each gives."""

from tryllmagic.rules.character.classes import is_warrior, race_of, with_rules
from tryllmagic.rules.character.modifiers import modifiers
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.modifiers import Ability
from tryllmagic.rules.words import capital, count, ordinal, with_sign

SURE_WISDOM = 13  # from which a priest's spells never fail
_EXCEPTIONAL = {50: "18/01–50", 75: "18/51–75", 90: "18/76–90", 99: "18/91–99", 100: "18/00"}


def score(who: Character, ability: Ability) -> int:
    """With what is worn."""
    own: int = getattr(who, ability)
    if not (changes := [each for each in modifiers(who, ability) if not each.only]):
        return own
    base = max([own, *(each.amount for each in changes if each.op == "=")])
    return min(25, max(1, int(base + sum(each.amount for each in changes if each.op == "+"))))


def exceptional(who: Character) -> int:
    """It counts only at Strength 18."""
    if score(who, "strength") != 18:
        return 0
    given = (int(each.amount) for each in modifiers(who, "exceptional_str") if not each.only)
    return min(100, max([(who.exceptional_str or 0) * (who.strength == 18), *given]))


def strength_row(who: Character) -> str:
    if percentile := exceptional(who):
        return next(row for top, row in _EXCEPTIONAL.items() if percentile <= top)
    return str(score(who, "strength"))


def two_figures(percentile: int | None) -> str:
    """Of exceptional Strength, whose best is 00."""
    return f"{percentile % 100:02}" if percentile else ""


def written(who: Character, ability: Ability) -> str:
    """Such as "18/76"."""
    percentile = exceptional(who) if ability == "strength" else 0
    return f"{score(who, ability)}{f'/{two_figures(percentile)}' if percentile else ''}"


def named(who: Character, ability: Ability) -> str:
    return f"{ability.title()} {written(who, ability)}"


def look_up(rules: HouseRules, who: Character, ability: Ability, column: str) -> int:
    return rules.whole(ability, strength_row(who) if ability == "strength" else score(who, ability), column)


def hp_a_die(rules: HouseRules, who: Character) -> int:
    """From the character's own Constitution: nothing worn adds hit points."""
    return rules.whole("constitution", who.constitution, "warrior" if is_warrior(who) else "hp")


def gives(rules: HouseRules, who: Character, ability: Ability) -> list[str]:
    """A few words for each thing that a score does for this character, the most wanted first."""

    def cell(column: str) -> int:
        return look_up(rules, who, ability, column)

    def change(words: str, amount: int) -> str:
        return f"{words} {with_sign(amount)}" if amount else ""

    lists = {each.casting.list for _, each in with_rules(who.classes) if each.casting}
    match ability:
        case "strength":
            locked = f" ({cell('locked')} if locked)" if cell("locked") else ""
            found = [
                change("damage", cell("damage")),
                change("to hit", cell("hit")),
                f"carries {cell('allowance'):,} lb",
            ]
            found += [f"doors {cell('doors')}{locked}", f"bars {cell('bars')}%", f"lifts {cell('press'):,} lb"]
        case "dexterity":
            found = [
                change("AC", cell("ac")),
                change("missiles", cell("missiles")),
                change("reaction", cell("reaction")),
            ]
        case "constitution":
            found = [f"shock {cell('shock')}%", change("hp a die", hp_a_die(rules, who))]
            found += [f"resurrection {cell('resurrection')}%", change("poison saves", cell("poison"))]
            found += [change("magic saves", cell("stout") * bool(race_of(who).stout_against))]
            found += [f"1 hp each {count(turns, 'turn')}" if (turns := cell("regeneration")) else ""]
        case "intelligence":
            learns = "wizard" in lists and cell("highest")
            found = [f"learns {cell('learn')}%", f"spells to {ordinal(cell('highest'))} level"] if learns else []
            found += [count(cell("languages"), "language")]
            found += [f"immune to illusions to {ordinal(level)} level" if (level := cell("illusions")) else ""]
        case "wisdom":
            fails = cell("failure") * ("priest" in lists)
            blessed = any(each.casting and each.casting.wisdom_bonus for _, each in with_rules(who.classes))
            bonus = "/".join(str(number) for level in range(1, 8) if (number := cell(str(level))))
            found = [f"spells fail {fails}%" if fails else "", change("mind", cell("defence"))]
            found += [f"bonus spells {bonus}" if bonus and blessed else ""]
        case "charisma":
            found = [change("react", cell("reaction")), count(cell("henchmen"), "henchman", "henchmen")]
            found += [change("loyalty", cell("loyalty"))]
    return [each for each in found if each]


def explain_score(rules: HouseRules, who: Character, ability: Ability) -> str:
    """Where it comes from, and all that it gives."""
    changes = [each for each in modifiers(who, ability) if not each.only]
    parts = [f"{with_sign(int(e.amount)) if e.op == '+' else f'at least {e.amount:g}'} for {e.name}" for e in changes]
    sources = f": {getattr(who, ability)} of their own, {', '.join(parts)}" if parts else ""
    return "\n".join([f"{named(who, ability)}{sources}.", *map(capital, gives(rules, who, ability))])
