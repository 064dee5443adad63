"""Experience charts, awards and the hit points of a new level."""

from tryllmagic.rules.magic.kind import Magic
from tryllmagic.rules.model.base import MAX_LEVEL
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules

CHARTED = ("mage", "cleric")
BONUS_SCORE = 16
BONUS_PERCENT = 10


def prime_requisite(who: Character) -> tuple[str, int]:
    return ("Wisdom", who.wisdom) if who.class_name == "cleric" else ("Intelligence", who.intelligence)


def experience_for(campaign: Campaign, magic: Magic, who: Character, level: int) -> int:
    if who.class_name not in CHARTED:
        return 0
    return campaign.rules.by_level("experience", level, magic.experience_chart(campaign, who))


def level_earned(campaign: Campaign, magic: Magic, who: Character) -> int:
    """The highest level that someone's experience is enough for, and at least their own."""
    level = who.level
    while who.class_name in CHARTED and level < MAX_LEVEL and who.xp >= experience_for(campaign, magic, who, level + 1):
        level += 1
    return level


def award_kept(campaign: Campaign, magic: Magic, who: Character, amount: int) -> tuple[int, list[str]]:
    """What an award comes to, and what changed it."""
    changes = []
    ability, score = prime_requisite(who)
    if campaign.rules.settings.prime_requisite_bonus and who.class_name in CHARTED and score >= BONUS_SCORE:
        amount += amount * BONUS_PERCENT // 100
        changes.append(f"plus {BONUS_PERCENT}% for {ability}")
    if (share := magic.experience_share()) != 100:
        amount = amount * share // 100
        changes.append(f"cut to {share}% on the {magic.title}")
    return amount, changes


def next_level_needs(campaign: Campaign, magic: Magic, who: Character) -> str:
    needed, chart = experience_for(campaign, magic, who, who.level + 1), magic.experience_chart(campaign, who)
    return f"Level {who.level + 1} needs {needed:,} on the {chart}'s chart."


def experience_in_words(campaign: Campaign, magic: Magic, who: Character) -> str:
    to_go = experience_for(campaign, magic, who, who.level + 1) - who.xp
    return f"{who.xp:,} XP" + (f", {to_go:,} to level {who.level + 1}" if to_go > 0 else "")


def experience_on_becoming(campaign: Campaign, magic: Magic, draft: Character, was: Character | None) -> int:
    """For a sheet whose class or level is being typed. Raising the level never takes experience away."""
    if was and (draft.class_name, draft.level) == (was.class_name, was.level):
        return was.xp
    kept = was.xp if was and draft.level >= was.level else 0
    return max(kept, experience_for(campaign, magic, draft, draft.level))


def explain_experience(campaign: Campaign, magic: Magic, who: Character) -> str:
    if who.class_name not in CHARTED:
        return "Only mages and clerics have a chart here: set the level under Details."
    needed = experience_for(campaign, magic, who, who.level + 1)
    lines = [next_level_needs(campaign, magic, who)]
    if needed > who.xp:
        lines.append(f"{needed:,} − {who.xp:,} = {needed - who.xp:,} to go.")
    if changes := award_kept(campaign, magic, who, 0)[1]:
        lines.append(f"Each award is {', then '.join(changes)}.")
    return "\n".join(lines)


def hit_die(rules: HouseRules, class_name: str, level: int) -> int | None:
    """The die that reaching this level rolls, or None past the last."""
    return rules.whole("hit_dice", class_name, "die") if level <= rules.whole("hit_dice", class_name, "last") else None


def level_gain(rules: HouseRules, class_name: str, constitution: int, face: int | None) -> int:
    if face is None:
        return rules.whole("hit_dice", class_name, "flat")
    return max(1, face + rules.whole("constitution", constitution, "hp"))


def average_hp(rules: HouseRules, class_name: str, level: int, constitution: int) -> int:
    """A first guess for a new character's form. Other classes count as d8 Hit Dice."""
    if class_name not in CHARTED:
        return max(3, level * 9 // 2)
    dice = [hit_die(rules, class_name, each) for each in range(1, level + 1)]
    faces = [die and (die + 1 + at % 2) // 2 for at, die in enumerate(dice, 1)]
    return max(1, sum(level_gain(rules, class_name, constitution, face) for face in faces))
