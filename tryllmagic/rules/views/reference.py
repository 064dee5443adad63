"""The rules in our own words, with one campaign's figures and rulings."""

from dataclasses import dataclass

from tryllmagic.rules.character import experience, load
from tryllmagic.rules.character.skills import turning
from tryllmagic.rules.character.wounds import health
from tryllmagic.rules.clock import passing_time
from tryllmagic.rules.encounter.morale import MORALE_RULE
from tryllmagic.rules.encounter.surprise import SURPRISE_RULE
from tryllmagic.rules.magic.kind import STAND_IN_MEANS
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.tables import tables
from tryllmagic.rules.spells import schools
from tryllmagic.rules.spells.memorizing import MINUTES_TO_MEMORIZE_A_LEVEL
from tryllmagic.rules.tryll import changing, charging, draining, gems, greater, learning
from tryllmagic.rules.xarraj import channelling, kind

STAND_IN_NOTE = f"* {STAND_IN_MEANS}"


@dataclass(frozen=True)
class Topic:
    group: str
    title: str
    text: str
    tables: tuple[str, ...] = ()


def table_rows(rules: HouseRules, key: str) -> list[list[str]]:
    """A table with its header. A star marks a stand-in."""
    table = tables()[key]
    return [[table.by, *(column.title for column in table.columns.values())]] + [
        [
            row,
            *(
                table.columns[each].shown(rules.cell(key, row, each)) + "*" * rules.stand_in(key, row, each)
                for each in table.columns
            ),
        ]
        for row in table.rows
    ]


def topics(rules: HouseRules) -> list[Topic]:
    return [*_everyone(rules), *_tryll(rules), *_xarraj(rules)]


def _everyone(rules: HouseRules) -> list[Topic]:
    on = rules.settings
    death = (
        "At 0 hit points a character is unconscious, and at −10 dead."
        if on.death_at_minus_ten
        else "A player's character is unconscious at 0 hit points, and dead at −10. Others die at 0."
        if on.players_die_at_minus_ten
        else "A character dies at 0 hit points."
    )
    bonus = (
        (
            f"Having {experience.BONUS_SCORE} or more in each prime "
            f"requisite adds {experience.BONUS_PERCENT}% to each award."
        )
        if on.prime_requisite_bonus
        else "An award is exactly what the DM gives."
    )
    texts = {
        "Time and dice": "A round is a minute, a turn ten. A check succeeds on a roll no higher than its target. "
        f"Fractions round down. Memorizing takes {MINUTES_TO_MEMORIZE_A_LEVEL} minutes for each level of the spell. "
        "A spoiled spell has no effect, but costs and risks as much as any other.",
        "Death and healing": f"{death} Healing stops at the maximum, and ends neither a faint nor a coma. "
        "A day of rest heals 1 hit point if the DM says so.",
        "Life loss": f"Whoever survives losing {health.LEAST_LOSS_FOR_SHOCK} or more hit points to life force or a "
        "drain rolls d100 against system shock. Failing makes half the loss permanent. Only a wish restores it.",
        "Experience and levels": f"{bonus} A new level adds a hit die, adjusted for Constitution, and enlarges a pool "
        "without filling it. A drained level takes back the hit points that it gave.",
        "Several classes": "An award is split equally, and each class rises on its own chart. A new level's hit points "
        "are divided by the number of classes. THAC0 and each save are the best of the classes. After dual-classing, "
        "the old class and new hit points wait until the new level is the higher.",
        "Armour and attacks": "Armour class is the best of 10, armour and bracers, less Dexterity, a shield and magic. "
        "Strength counts in melee and thrown, and its penalties with a bow; Dexterity counts for any missile. A hit "
        "needs THAC0 less armour class on a d20. A wizard's spell "
        "cannot be cast in armour or with a shield, save by an "
        "elf in elven chain.",
        "Surprise": SURPRISE_RULE,
        "Initiative": f"Each {'side' if on.initiative_by_side else 'character, or group of like creatures,'} rolls a "
        f"d10, and adds a casting time{' or the speed of a weapon' * on.weapon_speed}. The lowest goes first. A drain, "
        "or a spell that takes a round or more, goes last.",
        "Morale": f"{MORALE_RULE} Those who fail flee or, if cornered, surrender, and have no more turns.",
        "Load": f"Load is {load.CLOTHES} lb of clothes, all that is "
        f"carried, and {load.COINS_A_POUND} coins to the pound. "
        f"Magic armour does not hinder. "
        f"{'It slows and hinders by its category.' if on.encumbrance else 'It is shown, and changes nothing.'}",
        "Turning undead": f"A priest rolls d20 against the table, and turns "
        f"{turning.AFFECTED} on reaching it. T turns and D "
        f"destroys with no roll; D* destroys {turning.MORE_DESTROYED} "
        f"more. A paladin turns as a cleric two levels lower.",
    }
    return [Topic("Everyone", title, text) for title, text in texts.items()]


def _tryll(rules: HouseRules) -> list[Topic]:
    on = rules.settings

    def topic(title: str, *sentences: str, tables: tuple[str, ...] = ()) -> Topic:
        return Topic("Tryll", title, " ".join(filter(None, sentences)), tables)

    return [
        topic(
            "Knowing spells",
            "A mage with slots for a spell's level learns it on a d100 within the chance for Intelligence, and after a "
            "failure waits a level.",
            "Intelligence limits the spells of each level." if on.book_limit else "A book has no limit.",
            f"A specialist has {learning.SPECIALIST_PERCENT}% more chance in the school and as much less outside it, "
            "and cannot learn a spell whose schools are all opposed, save divination up to "
            f"level {schools.OPEN_DIVINATION}. A cleric knows the spells of their spheres (minor access stops at level "
            f"{schools.MINOR_ACCESS}) at the levels for which they have slots.",
            "A Greater cleric knows every level." if on.greater_clerics_know_all else "",
        ),
        topic(
            "Sleep",
            f"Magic returns once a day; the day turns at {on.day_turns_at:02}:00, or later for someone still asleep. "
            "Sleep adds up to six hours, so a watch costs nothing. Casting or charging before then restarts the count. "
            "Rest and unconsciousness are not sleep.",
        ),
        topic(
            "The Lesser path",
            "Spells are memorized into 2nd edition slots. A specialist has one more at each level, for the school. "
            "A cast spends a copy, which six hours' sleep makes ready again. While any copy is spent, forgetting "
            "another does not free its slot.",
            f"A reverse is chosen when {'casting' if on.reverse_when_casting else 'memorizing'}. "
            "Each class that casts has its own slots.",
        ),
        topic(
            "Changing path",
            f"A single-classed Lesser caster of level {changing.LEAST_LEVEL} with a prime requisite of "
            f"{changing.LEAST_SCORE} may roll d20 against that score, and after failing needs a higher level or score. "
            "Whoever passes may embark: level 1, no experience, the book kept. The only way back is to dual-class, "
            f"{changing.DUAL_CLASS_LEVELS} levels lower and for good. Hit points shrink with the level unless the DM "
            "rules otherwise.",
        ),
        topic(
            "The Greater path",
            "A spell costs its level in manna.",
            "It must be of a level for which the caster would have slots."
            if on.cast_only_slot_levels
            else "Any known spell may be cast.",
            "A cleric's maximum is the sum of their own slots' levels." if on.clerics_count_own_slots else "",
            "Missing manna returns evenly over six hours' sleep, never in a manna-dead place, and one pool a day at "
            f"most. Experience counts {greater.EXPERIENCE_SHARE}%,",
            "on the chart of the class." if on.clerics_use_own_chart else "on the mage's chart for clerics too.",
            tables=("manna",),
        ),
        topic(
            "Life force",
            f"A caster short of manna may pay {greater.HP_A_LEVEL} hit points",
            "for each point lacking." if on.life_force_pays_shortfall else "a spell level, and keeps pool and gems.",
            "That is a life loss. The spell works even if it kills the caster.",
        ),
        topic(
            "Gems",
            "Anyone may carry a gem; only a Greater caster can tap or charge one. Tapped manna is spent first.",
            charging.charging_rule(rules),
            f"Its dust is worth 1/{gems.DUST_SHARE} of its value.",
            tables=("gems",),
        ),
        topic(
            "Draining",
            f"A derani with a prime requisite of {draining.LEAST_SCORE} may spend a round on a living victim of "
            f"Intelligence {draining.LEAST_INTELLIGENCE} or more within a yard a level. The victim always "
            "notices. Both "
            f"roll d20. A victim who rolls their level or less resists; touch adds {draining.TOUCH_PENALTY} to "
            "that die. "
            "Otherwise the life loss is the derani's level minus the derani's die, and half of it becomes manna.",
            "The drain stops at a full pool." if on.drain_stops_when_full else "What does not fit the pool is wasted.",
            "Each hit point shifts the derani a point toward evil." if on.alignment_shift else "",
            f"The slain rise in d6 turns as the derani's ju-ju zombies, with {passing_time.ZOMBIE_HP} hit points.",
        ),
    ]


def _xarraj(rules: HouseRules) -> list[Topic]:
    deep = -channelling.DEEP
    return [
        Topic(
            "Xar`raj",
            "Spell points",
            "Spell points are room in a mage's memory. A spell takes its level, and stays until it is forgotten. "
            "Any spell can be learned at any level, with no roll.",
            ("spell_points", "bright_minds"),
        ),
        Topic(
            "Xar`raj",
            "Mana",
            f"Maximum mana equals spell points. A memorized spell costs {kind.MANA_A_LEVEL} mana a level. Each hour "
            "gives back the greater of two figures; the unconscious regain as sleepers do.",
            ("regeneration",),
        ),
        Topic(
            "Xar`raj",
            "Overchannelling",
            f"A spell that leaves mana below 0 still works. Roll d100. Down to −{deep}: above "
            f"{channelling.SURVIVES_UP_TO} is death, and up to {channelling.FAINT_A_POINT} for each point below 0 is a "
            f"faint of d6 hours. Below −{deep}: up to {channelling.DEEP_DEATH} is death, and anything else a coma of "
            f"{channelling.coma_length(rules, 1)[1]} for each point past −{deep}, which costs "
            f"{channelling.COMA_LOSS_PERCENT}% of maximum mana for good.",
        ),
        Topic(
            "Xar`raj",
            "Feedback",
            f"A spell cast in round 1 is safe again in round {1 + kind.LOCKED_ROUNDS}. Trying it sooner gives no spell "
            "and burns the mage out, never to cast again. Forgetting the spell does not help.",
        ),
    ]
