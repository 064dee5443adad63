"""The large campaign, and one ten times as large."""

from random import Random

from tests.games import Game, sample
from tryllmagic.rules.model.journal import Journal
from tryllmagic.rules.spells.library import catalogue

KINDS = [("mage", "lesser"), ("mage", "greater"), ("mage", "xarraj"), ("cleric", "lesser"), ("cleric", "greater")]


def _copy(who, n):
    gems = tuple(gem.but(id=f"{gem.id} {n}") for gem in who.gems)
    items = tuple(item.but(id=f"{item.id} {n}") for item in who.items)
    return who.but(id=f"{n:016x}", name=f"{who.name} the {n}", gems=gems, items=items)


def large(times=1):
    """The sample, grown to 500 characters, 50,000 journal entries and 5,000 spells of its own, so many times over."""
    random, base, game = Random(1), sample().campaign, Game()
    for number in range(50):
        cls, magic = KINDS[number % 5]
        game.do("generate", level=number % 14 + 1, magic=magic, seed=number, **{"class": cls})
    npcs = game.campaign.characters
    people = [_copy(npcs[n % 50], n) for n in range(500 * times - len(base.characters))]
    built_in = list(catalogue().values())
    words = sorted({word for spell in built_in for word in spell.name.split() if word.isalpha()})
    spells = [
        random.choice(built_in).but(
            id=f"own:{n}",
            name=f"{' '.join(random.sample(words, 2))} {n}",
            description=" ".join(random.choices(words, k=50)),
        )
        for n in range(5000 * times)
    ]
    lines = list(base.journal)[-8:]
    entries = [{**lines[n % 8], "minute": 480, "text": f"{lines[n % 8]['text']} ({n})"} for n in range(50_000 * times)]
    return base.but(characters=(*base.characters, *people), spells=tuple(spells), journal=Journal().plus(entries))
