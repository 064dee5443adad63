"""Equipping and unequipping, from a few letters."""

from collections.abc import Iterator
from functools import partial

from tryllmagic.gui.commands.suggestion import Suggestion, begun, doing, starts
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.items.changes import EditItem
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item

_VERBS = {"equip": True, "wield": True, "wear": True, "unequip": False}


def equipping(session: Session, who: Character, words: list[str]) -> Iterator[Suggestion]:
    wanted = next((wanted for verb, wanted in _VERBS.items() if starts(words[0], verb)), None)
    if wanted is None or not words[1:]:
        return
    found = [who.items[at] for at in begun(" ".join(words[1:]), [item.name for item in who.items])]
    for item in sorted(found, key=lambda item: item.equipped == wanted):
        title = f"{who.name} {'equips' if wanted else 'unequips'} {counted(item)}"
        if item.equipped == wanted:
            already = f"{item.name} is {'already' if wanted else 'not'} equipped."
            yield Suggestion(title, already, "muted", partial(session.tell, already))
        else:
            action = EditItem(who=who.id, item=item.id, equipped=wanted)
            yield doing(session, title, action, partial(_price, session, who, item))


def _price(session: Session, who: Character, item: Item, scene: Scene) -> str:
    before, after = figure(session.campaign, who, "ac"), figure(scene.campaign, scene.find(who.id), "ac")
    return f"now {item.place}" if before.value == after.value else f"AC {before} → {after}"
