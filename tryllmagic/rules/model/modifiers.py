"""The figures that can be typed or changed, and a change to one."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from tryllmagic.rules.model.base import Frozen, Line, Many

Save = Literal["death", "wand", "stone", "breath", "spell"]
RogueSkill = Literal[
    "pick_pockets",
    "open_locks",
    "find_remove_traps",
    "move_silently",
    "hide_in_shadows",
    "detect_noise",
    "climb_walls",
    "read_languages",
]
Ability = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
_Plain = Literal["ac", Save, "move", "system_shock", "spell_failure", "magic_resistance", RogueSkill]
Stat = Literal[_Plain, "thac0"]
Changed = Literal[_Plain, "hit", "damage", "saves", "attacks", "initiative", Ability, "exceptional_str"]
Hindrance = Literal["armour", "shield", "magic armour", "armour beyond leather"]

SAVES: tuple[Save, ...] = get_args(Save)
ROGUE_SKILLS: tuple[RogueSkill, ...] = get_args(RogueSkill)
ABILITIES: tuple[Ability, ...] = get_args(Ability)
MOST_TYPED = 999


class Modifier(Frozen):
    """Plus is better, except that it adds to an initiative die. `=` offers another base, which counts if it is better;
    `*` multiplies.
    """

    stat: Changed
    op: Literal["+", "=", "*"] = "+"
    amount: Annotated[float, Field(ge=-MOST_TYPED, le=MOST_TYPED)] = 0
    adds_plus: bool = False  # its item's plus is added to the amount
    name: Line = ""
    group: Line = ""  # of a group, only the best counts
    only: Line = ""  # such as "against poison": it is listed beside the figure, and is not in it
    unless: Many[Hindrance] = ()
