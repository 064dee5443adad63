import io
import json

import pytest
from pypdf import PdfReader

from tests.games import FIXTURES, Game
from tryllmagic.printing.pdf import pdf_of
from tryllmagic.printing.print_options import PrintOptions
from tryllmagic.rules.exchange import copies
from tryllmagic.rules.exchange.importing import ImportCharacters
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.spells.knowing import known_spells
from tryllmagic.rules.spells.library import library
from tryllmagic.storage.format import decode, encode

CASTERS = [("lesser", "mage"), ("greater", "mage"), ("xarraj", "mage"), ("lesser", "cleric"), ("greater", "cleric")]


def with_cantrips(**settings):
    spells = [{"name": "Tidy", "caster": caster, "level": 0, "spheres": ["All"]} for caster in ("wizard", "priest")]
    return Game(**settings).do("import_spells", spells=spells)


def known(game, name):
    return {spell.name for spell in known_spells(game.campaign, game[name])}


def means(game):
    who = game["Ann"]
    return who.hp, who.state, magic_of(who).pool(game.campaign, who), magic_of(who).rooms(game.campaign, who)


@pytest.mark.parametrize(("magic", "cls"), CASTERS)
def test_a_cantrip_is_learned_memorized_and_cast_for_nothing(magic, cls):
    game = with_cantrips(cast_only_slot_levels=True).add("Ann", magic, level=1, cls=cls)
    if cls == "mage":
        game.refused("not in Ann's book", "cast", "Ann", spell="Tidy").do("learn", "Ann", spell="Tidy", rolls=[1])
    if magic != "lesser":  # an empty pool, or one below zero, makes it no risk
        game.do("set", "Ann", points=-3 if magic == "xarraj" else 0)
    before = means(game)
    if magic != "greater":
        game.do("memorize", "Ann", spell="Tidy").refused("already", "memorize", "Ann", spell="Tidy")
    for _ in range(2):
        game.do("cast", "Ann", spell="Tidy", rolls=[100]).wait(3)
    assert means(game) == before
    assert game.journal.count("Ann casts Tidy") == 2
    assert decode(encode(game.campaign)) == game.campaign


def test_on_the_lesser_path_a_cantrip_is_always_ready():
    game = with_cantrips().add("Ann", "lesser", spells=["Tidy"]).do("cast", "Ann", spell="Tidy")
    assert game.journal.endswith("Ann casts Tidy.")


@pytest.mark.parametrize(("magic", "cls"), CASTERS)
def test_a_generated_caster_has_cantrips_and_prints_them(qapp, magic, cls):
    game = with_cantrips().do("generate", name="Ann", level=3, magic=magic, **{"class": cls})
    game.do("cast", "Ann", spell="Tidy")
    for layout, words in (("sheet", "Cantrips · free"), ("cards", "Cantrip")):
        pages = PdfReader(io.BytesIO(pdf_of(game.campaign, PrintOptions(layout, None, "a4", True)))).pages
        assert words.lower() in " ".join(" ".join(page.extract_text() for page in pages).lower().split())


def priest(name, **more):
    return {"name": name, "caster": "priest", "level": 1} | more


def test_an_imported_spell_without_a_sphere_is_known_only_from_a_book():
    game = Game().add("Odo", "greater", cls="cleric").add("Ulf", "greater", cls="cleric")
    game.do("import_spells", spells=[priest("Otter"), priest("Tin"), priest("Reed")])
    game.do("put_spell", spell=priest("Mine")).do("import_spells", spells=[priest("Mine", notes="Again.")])
    game.refused("not in Odo's book", "cast", "Odo", spell="Otter").do("scribe", "Odo", spell="Otter")
    game.do("put_spell", id="priest:tin", spell=priest("Tin", notes="Edited."))
    game.do("put_spell", id="priest:reed", spell=priest("Reed", spheres=["All"]))
    ours = {"Otter", "Tin", "Reed", "Mine"}
    assert (known(game, "Odo") & ours, known(game, "Ulf") & ours) == (ours - {"Tin"}, {"Reed", "Mine"})

    away = decode(encode(copies.export(game.campaign, game["Odo"], "away")))
    other = Game(seed=2).add("Eir", "greater", cls="cleric").play(ImportCharacters(source=away))
    assert (known(other, "Odo"), known(other, "Eir")) == (known(game, "Odo"), known(game, "Ulf"))
    assert library(other.campaign).named("priest", "Tin") is None


def test_an_element_in_a_format_1_file_is_the_elemental_sphere():
    saved = json.loads((FIXTURES / "version-1" / "mid-fight.tryll").read_bytes())
    saved["spells"] += [
        priest("Dew", id="priest:dew", spheres=["Water"]),
        priest("Flood", id="priest:flood", spheres=["Water"], level=4),
        priest("Create Water", id="priest:createwater", spheres=["Water"]),
    ]
    game = Game(decode(json.dumps(saved).encode())).add("Eir", "lesser", 9, cls="cleric")
    game.add("Ran", "lesser", 9, cls="cleric", spheres={"Water": "major"})
    game.add("Dry", "lesser", 9, cls="cleric", spheres={"Elemental": "none"})
    wet = {"Dew", "Flood", "Create Water"}
    assert [known(game, name) & wet for name in ("Eir", "Ran", "Dry")] == [wet - {"Flood"}, wet, set()]
