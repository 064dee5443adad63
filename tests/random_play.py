"""Random actions that are mostly playable, for property tests."""

from contextlib import suppress

from tests.games import Game, sample
from tryllmagic.rules.character.attacks import attacks
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.house_rules import ABOUT
from tryllmagic.rules.spells.knowing import known_spells

ACTIVITIES = ["sleep", "sleep", "rest", "travel", "exertion"]


THINGS = ["Dagger +1", "Long bow", "Flight arrow", "Chain mail", "Medium shield", "Ring of protection", "A shell"]
THINGS += ["Wand of fire", "Potion of healing"]
CLASSES = ["fighter", "paladin", "druid", "bard", "thief", "fighter/mage", "mage/cleric", "ranger/cleric", "ogre"]


def _of_the_sheet(random, who, other, spell):
    item, either = random.choice([each.name for each in who.items] or THINGS), random.random() < 0.5
    return [
        {"do": "add_item", "name": random.choice(THINGS), "equipped": either, "identified": random.random() < 0.8},
        {"do": "edit_item", "item": item, "place": random.choice(["equipped", "carried", "stored"])},
        {"do": random.choice(["give_item", "give_item", "remove_item"]), "item": item}
        | ({"to": other.name} if random.random() < 0.7 else {}),
        {"do": random.choice(["pay", "earn"]), "money": {random.choice(["gp", "sp"]): random.randint(1, 90)}},
        {"do": "set", "class": random.choice(CLASSES), "dual": either, "race": random.choice(["elf", "Dwarf", "orc"])},
        {"do": random.choice(["level_up", "dual_class", "drain_level"]), "class": random.choice(CLASSES)},
        {"do": "drain_level"},
        {"do": "set", random.choice(["thac0", "armour_class", "move"]): random.choice([None, 3, 12])},
        {"do": "set", "belongs_to": random.choice([None, other.name])},
        {"do": "memorize", "spell": spell, "reversed": True},
        *[{"do": "cast", "spell": spell, "targets": [other.name, who.name][: 1 + either], "roll_to_hit": either}] * 3,
        {"do": "receive", "spell": random.choice(["Aid", "Haste", "Stoneskin", "Sleep", "Curse"]), "level": 5},
        {"do": "use_item", "item": item, "use": 1, "targets": [other.name] * either},
        {"do": "aim", "name": who.timers[0].name if who.timers else spell, "targets": [other.name]},
        {"do": random.choice(["end_effect", "use_effect"]), "name": who.effects[0].name if who.effects else spell},
        {"do": random.choice(["save_list", "prepare_list", "prepare_list", "remove_list"]), "name": "town"},
    ]


def random_action(random, campaign):
    if not campaign.characters:
        return {"do": "generate", "class": "mage", "level": 6, "magic": "greater"}
    who, other = random.choice(campaign.characters), random.choice(campaign.characters)
    spell = random.choice([each.name for each in known_spells(campaign, who)] or ["Sleep"])
    gem = random.choice([each.name for each in who.gems] or ["Onyx"])
    number, accept = random.randint, random.choice(["life_force", "overchannel", "overchannel", "feedback", None])
    weapon = random.choice([each.name for each in attacks(campaign, who)] or ["claw"])
    personal = random.choice(
        [
            *[{"do": "cast", "spell": spell, "accept": accept}] * 6,
            {"do": "cast", "spell": spell, "gems": {gem: 1}, "spoiled": random.random() < 0.3},
            *[{"do": verb, "spell": spell} for verb in ("memorize", "memorize", "forget", "erase", "declare")],
            *[{"do": verb, "spell": random.choice(["Blink", "Light", "Wish"])} for verb in ("learn", "scribe")],
            *[{"do": verb, "amount": number(0, 14)} for verb in ("damage", "heal", "heal", "drained")],
            *[{"do": verb} for verb in ("wish", "level_up", "path_check", "embark", "add_gem", "resolve")],
            {"do": random.choice(["dual_class", "duplicate", "remove"])},
            {"do": "award_xp", "amount": number(0, 400_000)},
            {"do": "charge_gem", "gem": gem, "points": number(1, 3)},
            {"do": "give_gem", "gem": gem, "to": other.name},
            *[
                {"do": verb, "target": other.name, "touch": random.random() < 0.5}
                for verb in ("drain", "drain", "declare")
            ],
            {"do": "grant", "points": number(1, 30)},
            {
                "do": "set",
                random.choice(["level", "int", "wis", "con", "max_hp", "hp", "points", "max_points"]): number(0, 22),
            },
            {"do": "set", "state": random.choice(["awake", "awake", "awake", "unconscious", "coma", "dead", "zombie"])},
            {"do": "set", "magic": random.choice(["lesser", "greater", "xarraj", "none"])},
            {"do": "set", "visibility": random.choice(["revealed", "revealed", "hidden"])},
            random.choice([{"do": "add_effect", "condition": "invisible", "minutes": number(1, 90)}, {"do": "reveal"}]),
            {"do": "add_timer", "name": "Torch", "minutes": number(1, 300)},
            {"do": "set_initiative", random.choice(["die", "total"]): number(1, 10)},
            {"do": "attack", "target": other.name, "with": weapon},
            {"do": random.choice(["morale", "declare"])},
            *_of_the_sheet(random, who, other, spell),
        ]
    )
    setting = random.choice(list(ABOUT))
    shared = random.choice(
        [
            *[{"do": "pass_time", "minutes": number(1, 700), "activity": random.choice(ACTIVITIES)}] * 4,
            {"do": "surprise"},
            {"do": "rest", "days": number(1, 3), "heal": True, "watches": {who.name: number(1, 4)}},
            {"do": "rest", "days": number(1, 4), "bed": True, "cures": True},
            {"do": "afterwards", "give": [{"thing": random.choice(["gp", "Spellbook", *THINGS])}] * number(0, 1)},
            *[{"do": verb} for verb in ("next_round", "next_turn", "end_encounter")],
            {"do": "add_stat_block", "text": "Hedge seers (2), M3: AC 8; hp 7; Dmg 1-4 (dagger). Spells: sleep, web."},
            {"do": "add_monster", "monster": random.choice(["Ghoul", "Orc", "Troll"])},
            {"do": "encounter", "who": [who.name, other.name]},
            {"do": "next_turn", "roll_on": True},
            {"do": "prepare_encounter", "name": "Den", random.choice(["who", "who", "without"]): [who.name]},
            {"do": "prepare_encounter", "name": "Den", "hoard": "2d6 gp, 2 gems worth 50 gp, wand of fear, type W"},
            random.choice([{"do": "encounter", "prepared": "Den"}, {"do": "drop_encounter", "name": "Den"}]),
            {
                "do": "generate",
                "class": "mage",
                "level": number(1, 12),
                "magic": random.choice(["lesser", "greater", "xarraj"]),
            },
            {
                "do": "set_rule",
                "setting": setting,
                "value": number(0, 23) if setting == "day_turns_at" else random.random() < 0.5,
            },
            {"do": "set_cell", "table": "manna", "row": str(number(1, 15)), "column": "manna", "value": number(0, 40)},
        ]
    )
    action = shared if random.random() < 0.3 else personal | {"who": who.name}
    return action | {"overrule": random.random() < 0.1}


def random_game(seed, steps, after_each=lambda game: None, start=None):
    game = Game((start or sample()).campaign, seed)
    for _ in range(steps):
        with suppress(Refusal):
            game.do(**random_action(game.random, game.campaign))
        after_each(game)
    return game
