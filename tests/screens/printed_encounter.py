"""A prepared encounter on paper."""

from tests.games import played_once
from tests.party import party
from tests.screens.afterwards import GUARDS, HEROES, HOARD
from tests.screens.catalogue import by_words

LAIR = "The cult's lair"
NOTES = (
    "The guards stand at the crypt gate, and one runs for the bell in the second round. The ogres are chained, and "
    "take two rounds to loose.\nVashk drains an acolyte at need. The vampire rises only at a touch of the altar."
)


@played_once
def prepared_lair():
    game = party(*HEROES)
    book = ["Magic Missile", "Shield", "Mirror Image", "Web", "Fireball", "Hold Person", "Stoneskin", "Cone of Cold"]
    game.add("Vashk", "greater", 11, 34, derani=True, spells=book, alias="The hooded one", morale=15)
    game.do("set", "Vashk", secret_notes="He is the duke's brother.")
    game.do("add_gear", "Vashk", text="dagger +1, wand of fear (12 charges), 2 potions of healing, 45 pp, 310 gp")
    game.do("add_gem", "Vashk", material="blue sapphire", stored=4, value=1000)
    game.do("add_item", "Vashk", name="Ring of protection +2", identified=False, equipped=True)
    game.do("generate", name="Mother Oss", level=6, magic="lesser", seed=2, **{"class": "cleric"})
    for name, hp in (("Acolyte", 9), ("Acolyte 2", 12), ("Acolyte 3", 8)):
        game.add(name, "lesser", 2, hp, "cleric", wis=13, morale=12).do("add_gear", name, text="footman's mace, 6 sp")
        for spell in ("Command", "Cause Light Wounds", "Cause Light Wounds"):
            game.do("memorize", name, spell=spell)
    for at, name in enumerate(GUARDS):
        game.add(name, level=1, max_hp=4 + at % 6, morale=11, wis=10)
        game.do("add_gear", name, text="spear, chain mail, 3 gp, 5 sp")
    for monster, number in (("Ogre", 2), ("Troll", 1), ("Vampire", 1)):
        game.do("add_monster", monster=monster, count=number)
    foes = [who.name for who in game.campaign.characters if not game.campaign.with_players(who)]
    return game.do("prepare_encounter", foes, name=LAIR, notes=NOTES, hoard=HOARD)


by_words("print-encounter", LAIR, "print", make=prepared_lair)
