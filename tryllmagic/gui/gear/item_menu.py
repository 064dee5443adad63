"""What can be done with a thing, wherever it is listed."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu

from tryllmagic.gui import gear
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import add_item
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.items.changes import EditItem, RemoveItem
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.spells.book import unlearned_in


def remove(session: Session, who: Character, item: Item) -> None:
    if session.do(RemoveItem(who=who.id, item=item.id)):
        session.tell(f"{counted(item)} removed.", "plain", ("&Undo", session.document.undo))


def offers(session: Session, who: Character, item: Item) -> dict[str, Callable[[], object]]:
    every: dict[str, tuple[object, Callable[[], object]]] = {
        "Identify": (not item.identified, lambda: session.do(EditItem(who=who.id, item=item.id, identified=True))),
        "Learn…": (unlearned_in(session.campaign, who, item), lambda: gear.learning.learn_from(session, who, item)),
        "Edit…": (True, lambda: gear.item_form.edit_item(session, who, item)),
        "Hand over…": (session.has_company(who), lambda: gear.handing_over.hand_over(session, who, item)),
        "Sell…": (True, lambda: gear.selling.sell(session, who, item)),
        "Remove": (True, lambda: remove(session, who, item)),
    }
    return {title: run for title, (applies, run) in every.items() if applies}


def fill_item_menu(menu: QMenu, session: Session, who: Character, item: Item) -> None:
    equip = EditItem(who=who.id, item=item.id, equipped=not item.equipped)
    gear.using.fill_uses(menu, session, who, item)
    menu.addSeparator()
    add_item(menu, "Unequip" if item.equipped else "Equip", lambda: session.do(equip))
    for title, run in offers(session, who, item).items():
        add_item(menu, title, run)


def fill_adding_menu(menu: QMenu, session: Session) -> None:
    if who := session.who:
        add_item(menu, "Add a list of things…", lambda: gear.adding.add_things(session, who))
        add_item(menu, "Buy from the price list…", lambda: gear.adding.buy_things(session, who))
        add_item(menu, "Make an item…", lambda: gear.item_form.edit_item(session, who, None))
        if not who.belongs_to:
            add_item(menu, "Familiar, mount or henchman…", lambda: gear.companions.add_companion(session, who))
        if any(who.money.values()) and session.has_company(who):
            add_item(menu, "Hand over money…", lambda: gear.handing_over.hand_over_money(session, who))
