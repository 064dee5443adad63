"""Selling a thing: its form, and the words for a sale that is being typed."""

from collections.abc import Sequence

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.layout import evenly, show_titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.table.model import Cell
from tryllmagic.gui.widgets.text import Label
from tryllmagic.rules.character.inventory import counted, gems_in
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.items.prices import NO_PRICE, priced_as_plain
from tryllmagic.rules.items.selling import Offer, read_price, value_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.views.previews import armour_change
from tryllmagic.rules.words import listing

_PLAIN = "magic has no list price"


def cells(who: Character, offer: Offer) -> tuple[Cell, Cell, Cell]:
    """What, for how much, and what to know first."""
    item, left = offer.item, offer.item.quantity - offer.quantity
    gems = listing(gem.name for gem in gems_in(who, item)) * (not left)
    warnings = [f"has only {item.quantity:,}" * (left < 0), _PLAIN * (priced_as_plain(item) and not offer.money)]
    facts = [item.place, f"leaves {left:,}" * (left > 0), f"keeps {gems} from it" * bool(gems)]
    return (
        Cell(f"Sell {counted(item, offer.quantity)}", bold=True),
        Cell(coins_in_words(offer.money)) if offer.money else Cell(NO_PRICE, "muted"),
        Cell(" · ".join(filter(None, warnings + facts)), "warn" if any(warnings) else "muted"),
    )


def advice(offer: Offer | None) -> str:
    if offer is None:
        return spelled("↓ picks one, and Enter sells it.")
    if not offer.money:
        return "It has no price. To sell it, end with “for 5 gp”."
    return spelled(f"Enter sells for {coins_in_words(offer.money)}. For another price, end with “for 5 gp”.")


class Selling(ActionDialog):
    def __init__(self, session: Session, who: Character, item: Item) -> None:
        super().__init__(session, f"Sell {counted(item)}", "Sell", width=460)
        self._who, self._item = who, item
        self.quantity, self.price = Number("How many", 1, item.quantity, item.quantity), Field("Price", most=60)
        self.outcome = Label(wrap=True)
        self.add(evenly(self.quantity, self.price), self.outcome)
        show_titled(self.quantity, item.quantity > 1)
        self.watch(self.quantity, self.price)

    def _offer(self) -> Offer:
        typed, quantity = self.price.text().strip(), self.quantity.value()
        if not (money := read_price(typed) if typed else value_of(self._item, quantity)):
            raise Refusal("Type a price, such as 15 gp or 3 gp 5 sp.")
        return Offer(self._item, quantity, money)

    def steps(self) -> Sequence[Action]:
        return [self._offer().action(self._who)]

    def adapt(self) -> None:
        value = value_of(self._item, self.quantity.value())
        self.price.setPlaceholderText(coins_in_words(value) if value else "It has none listed")

    def foresee(self, scene: Scene | None) -> None:
        if scene is None:
            self.outcome.show_text(" ")
            return
        who = scene.find(self._who.id)
        after = coins_in_words(who.money) + armour_change(self.session.campaign, scene.campaign, who.id)
        self.outcome.show_text(f"It brings {coins_in_words(self._offer().money)}.\nThen: {after}")

    def holds_work(self) -> bool:
        return False


def sell(session: Session, who: Character, item: Item) -> None:
    dialog = Selling(session, who, item)
    dialog.start(dialog.quantity if item.quantity > 1 else dialog.price)
