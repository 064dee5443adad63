"""A generated NPC's book and memory."""

from collections.abc import Callable
from itertools import groupby
from random import Random

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.roster.npc_lore import Role, lore
from tryllmagic.rules.spells.knowing import known_spells
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.schools import barred, of_own_school
from tryllmagic.rules.spells.slots import casting_classes, slots

_CANTRIPS = 4
_SPARE = 2  # spells in the book at each level, beyond its slots
_WHIM = 1.2

Taste = Callable[[Spell], float]


def _taste(random: Random, who: Character, role: Role) -> Taste:
    """A sort key that puts first what the role would choose, then what any caster finds useful."""
    favourites, themes = set(role.get("spells", ())), set(role.get("themes", ()))
    useful, staples = set(lore()["useful"]), set(lore()["staples"])

    def rank(spell: Spell) -> float:
        liking = 2 * (spell.name in favourites) + (spell.name in useful) + (spell.name in staples)
        liking += of_own_school(who, spell) + bool(themes.intersection(spell.schools + spell.spheres))
        return -liking - _WHIM * random.random()

    return rank


def _book(campaign: Campaign, who: Character, taste: Taste) -> tuple[str, ...]:
    rows = max((slots(campaign.rules, who, each) for each in casting_classes(who, "wizard")), key=len, default=None)
    if rows is None:
        return ()
    spells, book = library(campaign), list[Spell]()
    offered = [s for s in spells.spells if s.caster == "wizard" and s.level <= len(rows) and not barred(who, s)]
    offered.sort(key=taste)
    for level, row in enumerate(rows, 1):
        wanted = [spell for spell in offered if spell.level == level]
        own = [spell for spell in wanted if of_own_school(who, spell)][:1]
        book += (own + [spell for spell in wanted if spell not in own])[: row.total + _SPARE]
    book += [spell for spell in offered if not spell.level][:_CANTRIPS]
    book += [s for name in lore()["in_every_book"] if rows and (s := spells.named("wizard", name)) and not s.removed]
    return tuple(dict.fromkeys(spell.id for spell in book))


def _fill_memory(scene: Scene, who: Character, wanted: list[Spell]) -> None:
    """The best of each level in turn, highest level first, for as long as the rules allow any."""

    def shelf(spell: Spell) -> tuple[int, str]:
        return -spell.level, spell.caster

    queues = [list(spells) for _, spells in groupby(sorted(wanted, key=shelf), key=shelf)]
    while any(queues):
        for queue in filter(None, queues):
            spell, who = queue.pop(0), scene.find(who.id)
            try:
                magic_of(who).memorize(scene, who, SpellWay(spell))
                queue.append(spell)
            except Refusal:
                # Its like would be refused too, unless a school or a second class keeps a slot for them.
                if not (who.specialist and spell.caster == "wizard") and not casting_classes(who, spell.caster)[1:]:
                    queue.clear()


def with_spells(stage: Scene, who: Character, role: Role, random: Random) -> Character:
    taste = _taste(random, who, role)
    who = stage.put(who.but(book=_book(stage.campaign, who, taste)))
    if "memory" in magic_of(who).features:
        _fill_memory(stage, who, sorted(known_spells(stage.campaign, who), key=taste))
    return stage.find(who.id)
