"""Treasure that nobody carries: from the DM's words to things that can be handed out."""

from collections.abc import Iterable

from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.items.catalogue import listed
from tryllmagic.rules.items.changes import charged
from tryllmagic.rules.items.coins import COPPER, coins_in_words
from tryllmagic.rules.items.hoard_text import read_hoard
from tryllmagic.rules.model.items import MAX_GOLD, Hoard
from tryllmagic.rules.words import listing, unused


def hoard_in_words(hoard: Hoard) -> str:
    coins = (coins_in_words({coin: hoard.money[coin]}) for coin in COPPER if hoard.money.get(coin))
    return listing([*coins, *map(counted, hoard.items)], 30)


def lay_up(scene: Scene, name: str, text: str, beside: Iterable[Hoard]) -> Hoard | None:
    """Rolls its dice, and any charges that are not given. None where the words hold no treasure."""
    lines = read_hoard(scene.campaign, text, lambda dice: dice.roll(scene.dice, "Treasure", minor=True))
    coins = {coin: sum((line.coins or {}).get(coin, 0) for line in lines) for coin in COPPER}
    items = []
    for line in (line for line in lines if line.name):
        item = line.item.but(id=scene.identity(), place="carried")
        items.append(charged(scene, item, listed(item.base)) if line.charges is None else item)
    hoard = Hoard(
        name=unused(name, (each.name for each in beside)),
        money={coin: min(MAX_GOLD, number) for coin, number in coins.items() if number},
        items=tuple(items),
    )
    if hoard.empty:
        return None
    scene.say(f"The hoard “{hoard.name}” holds {hoard_in_words(hoard)}.", secret=True)
    return hoard
