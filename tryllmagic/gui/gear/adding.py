"""Adding a list of things, and turning an old file's equipment text into items."""

from collections.abc import Sequence

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.gear.gear_list import GearList
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.keys import GO_KEY, spelled
from tryllmagic.gui.widgets.text import Label
from tryllmagic.rules.character.load import load
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.items.buying import payment, price
from tryllmagic.rules.items.coins import coins_in_words
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.roster.editing import Set
from tryllmagic.rules.views.previews import armour_change


class AddThings(ActionDialog):
    sells = True

    def __init__(self, session: Session, who: Character, text: str, title: str, verb: str, about: str) -> None:
        super().__init__(session, title, verb, about, 940, 540)
        self._who = who
        self.gear = GearList(session, who, text, self.sells)
        self.outcome = Label(role="strong", folds=True)
        self.add(self.gear, self.outcome, grow=self.gear)
        self.go.show_as(look="primary", why=spelled(GO_KEY))
        self.gear.changed.connect(self.refresh)

    def steps(self) -> Sequence[Action]:
        cost = price(self.gear.lines) if self.gear.pays.isChecked() else 0
        return [self.gear.action(self._who.id), *payment(self._who.id, cost)]

    def foresee(self, scene: Scene | None) -> None:
        if not self.gear.text.strip():
            self.complain("")
        self.outcome.show_text(self._in_words(scene) if scene else " ")

    def _in_words(self, scene: Scene) -> str:
        who = scene.find(self._who.id)
        armour = armour_change(self.session.campaign, scene.campaign, who.id)
        return f"Then: {coins_in_words(who.money)} · {load(scene.rules, who)}{armour}"


class _Converting(AddThings):
    sells = False

    def steps(self) -> Sequence[Action]:
        who, action = self._who, self.gear.action(self._who.id)
        mended = [Set(who=who.id, equipment=self.gear.text)] if self.gear.text != who.equipment else []
        return [*mended, action.but(text=None)]


def add_things(session: Session, who: Character, text: str = "") -> None:
    about = "Part things with commas or new lines. What the catalogue lacks is kept under your own name for it."
    dialog = AddThings(session, who, text, f"Add to {who.name}'s things", "Add", about)
    dialog.start(dialog.gear.field)


def buy_things(session: Session, who: Character) -> None:
    about = f"{who.name} has {coins_in_words(who.money)}. Pick from the price list, or type a list of your own."
    dialog = AddThings(session, who, "", f"{who.name} buys things", "Buy", about)
    dialog.gear.pays.setChecked(True)
    dialog.gear.turn_to_prices()
    dialog.start(dialog.gear.price_list.search)


def turn_into_items(session: Session, who: Character) -> None:
    about = "Mend the text here if a part is misunderstood. The items take its place, and the journal keeps its words."
    dialog = _Converting(session, who, who.equipment, f"{who.name}'s equipment", "Turn into items", about)
    dialog.start()
