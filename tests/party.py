"""Whole characters of every sort, for tests and screens."""

from tests.games import Game, played_once

PEOPLE = {
    "Ilya": (
        {"class": "mage", "level": 7, "magic": "greater", "max_hp": 18, "race": "Half-elf", "alignment": "Chaotic good"}
        | {
            "xp": 71_400,
            "spells": ["Armor", "Magic Missile", "Sleep", "Invisibility", "Mirror Image", "Web", "Fireball"],
        }
        | {"weapon_proficiencies": ["Quarterstaff", "Dagger"], "languages": ["Common", "Elf", "Goblin"]}
        | {"nonweapon_proficiencies": ["Spellcraft", "Reading/Writing", "Riding, Land-based"]},
        (9, 15, 11, 17, 12, 13),
        "quarterstaff, dagger +1, ring of protection +1, wand of magic missiles (23 charges), 2 potions of healing, "
        "scroll (Knock, Haste), backpack, spellbook, silk rope, 212 gp",
    ),
    "Oakhild": (
        {"class": "druid", "level": 8, "magic": "lesser", "max_hp": 41, "race": "Half-elf", "alignment": "True neutral"}
        | {"nonweapon_proficiencies": ["Herbalism", "Animal Lore", "Weather Sense", "Survival (forest)"]},
        (10, 14, 12, 11, 16, 16),
        "leather armour, scimitar, sling, 20 sling bullets, rations, waterskin, 31 gp, 8 sp",
    ),
    "Hrolf": (
        {
            "class": "fighter",
            "level": 7,
            "max_hp": 62,
            "race": "Human",
            "alignment": "Lawful neutral",
            "exceptional_str": 76,
        }
        | {"weapon_proficiencies": ["Long sword", "Long bow", "Dagger"], "specialized": "Long sword"},
        (18, 15, 17, 9, 10, 11),
        "plate mail +1, shield +2, long sword +2, long bow, 24 arrows, dagger, 3 torches, rope, 1,140 gp",
    ),
    "Aelith": (
        {"class": "fighter/mage/cleric", "level": [4, 4, 5], "magic": "lesser", "max_hp": 24, "race": "Half-elf"}
        | {"alignment": "Neutral good", "deity": "Tahl", "spells": ["Sleep", "Magic Missile", "Light", "Web"]},
        (16, 17, 12, 17, 15, 12),
        "mace +1, sling, 12 bullets, bracers of defense AC 6, holy symbol, spellbook, 3 flasks of oil, 96 gp",
    ),
    "Pip": (
        {"class": "thief", "level": 5, "max_hp": 19, "race": "Halfling", "alignment": "Chaotic neutral"}
        | {"skill_points": {"open_locks": 50, "find_remove_traps": 50, "move_silently": 40, "hide_in_shadows": 40}},
        (8, 19, 11, 13, 9, 12),
        "leather, short sword, 6 darts, thieves' picks, 14 gp",
    ),
    "Aldous": (
        {"class": "paladin", "level": 11, "magic": "lesser", "max_hp": 74, "race": "Human", "alignment": "Lawful good"},
        (17, 10, 15, 10, 17, 17),
        "full plate +1, two-handed sword, holy symbol, 40 gp",
    ),
}


@played_once
def party(*names):
    """Those named, or everyone, as players' characters. One alone opens as a player's own file."""
    game = Game()
    for name in names or PEOPLE:
        sheet, scores, gear = PEOPLE[name]
        game.do(
            "add",
            name=name,
            player=True,
            **sheet,
            **dict(zip(("str", "dex", "con", "int", "wis", "cha"), scores, strict=True)),
        )
        game.do("add_gear", name, text=gear)
    if game["Ilya"]:
        game.do("add_gem", "Ilya", material="black pearl", stored=3, set_in="Ring of Protection +1")
        game.do("add_monster", monster="Raven", name="Soot", belongs_to="Ilya")
    for name, spells in {
        "Aelith": ["Sleep", "Web", "Bless", "Cause Light Wounds"],
        "Oakhild": ["Entangle", "Barkskin"],
    }.items():
        for spell in spells if game[name] else ():
            game.do("memorize", name, spell=spell)
    return game
