"""Handing things and money to someone else."""

from tryllmagic.gui.forms.action_dialog import Form
from tryllmagic.gui.forms.people import receiver
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.layout import evenly, show_titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.rules.character.inventory import counted, gems_in
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.items.changes import GiveItem
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.items.purse import Pay
from tryllmagic.rules.items.selling import read_price
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.words import listing


def hand_over(session: Session, who: Character, item: Item) -> None:
    to, quantity = receiver(session, who), Number("How many", 1, item.quantity, item.quantity)
    gems = listing(gem.name for gem in gems_in(who, item))
    dialog = Form(
        session,
        f"Hand over {counted(item)}",
        "Hand over",
        lambda: [GiveItem(who=who.id, item=item.id, to=to.value, quantity=quantity.value())],
        "It arrives unequipped" + (f", with {gems} in it." if gems else "."),
    )
    dialog.add(evenly(to, quantity))
    show_titled(quantity, item.quantity > 1)
    dialog.watch(to, quantity)
    dialog.start(to)


def hand_over_money(session: Session, who: Character) -> None:
    to, amount = receiver(session, who), Field("How much", "1 gp")

    def steps() -> list[Action]:
        coins = read_price(amount.text())
        if not coins or not any(coins.values()):
            raise Refusal("Type a sum, such as 15 gp or 3 gp 5 sp.")
        return [Pay(who=who.id, money=coins, to=to.value)]

    dialog = Form(session, "Hand over money", "Hand over", steps, f"{who.name} has {coins_in_words(who.money)}.")
    dialog.add(evenly(amount, to))
    dialog.watch(to, amount)
    dialog.start(amount)
    amount.selectAll()
