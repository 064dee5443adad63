import pytest

from tryllmagic.rules.spells.library import catalogue
from tryllmagic.search import Finder

NAMES = sorted({spell.name for spell in catalogue().values()} | {"Éclair doré"})


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("fireb", "Fireball"),
        ("light", "Light"),
        ("mag mis", "Magic Missile"),
        ("clw", "Cure Light Wounds"),
        ("melfs acid", "Melf's Acid Arrow"),
        ("eclair", "Éclair doré"),
        ("firebal", "Fireball"),
        ("fierball", "Fireball"),
        ("lightening bolt", "Lightning Bolt"),
        ("disintigrate", "Disintegrate"),
        ("tentacels", "Evard's Black Tentacles"),
    ],
)
def test_a_few_letters_find_a_spell_typos_and_all(typed, first):
    assert NAMES[Finder(NAMES).find(typed)[0]] == first


@pytest.mark.parametrize("typed", ["zzzzzz", "-7", "?"])
def test_nonsense_finds_nothing_for_enter_to_cast(typed):
    assert Finder(NAMES).find(typed) == []
