"""A campaign's own spells."""

from tests.games import Game
from tryllmagic.rules.spells.library import catalogue, library
from tryllmagic.storage.format import decode, encode

FIREBALL = "wizard:fireball"


def pell():
    return Game().add("Pell", "lesser", spells=["Fireball"]).do("memorize", "Pell", spell="Fireball")


def test_a_renamed_spell_stays_in_book_and_memory():
    game = pell().do("put_spell", id=FIREBALL, spell={"name": "Sunburst", "caster": "wizard", "level": 3})
    game.do("put_spell", spell={"name": "Fireball", "caster": "wizard", "level": 1})
    assert game.figures("Pell", "book", "memorized") == (["Sunburst"], ["Sunburst"])
    assert decode(encode(game.campaign)) == game.campaign


def test_a_removed_spell_stays_with_those_who_have_it():
    game = pell().do("remove_spell", id=FIREBALL).do("cast", "Pell", spell="fireball")
    assert len(library(game.campaign).spells) == 485
    game.add("Ann", "lesser").refused("no wizard spell", "scribe", "Ann", spell="Fireball")


def test_a_spell_is_known_by_list_and_name():
    game = Game().refused("already", "put_spell", spell={"name": "FIRE-BALL", "caster": "wizard", "level": 3})
    assert (
        len(library(game.do("put_spell", spell={"name": "Fireball", "caster": "priest", "level": 3}).campaign).spells)
        == 487
    )


def test_the_catalogue_has_486_spells_and_no_descriptions():
    assert len(catalogue()) == 486
    assert not any(spell.description for spell in catalogue().values())


def test_a_spoiled_spell_is_paid_for_and_does_not_run():
    game = Game().add("Ann", "greater", spells=["Web"]).do("cast", "Ann", spell="Web", spoiled=True)
    assert (game.figures("Ann", "points"), game["Ann"].timers) == (9, ())
