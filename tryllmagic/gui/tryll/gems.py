"""Finding, changing, charging and handing over gems."""

from tryllmagic.gui.forms.action_dialog import Form
from tryllmagic.gui.forms.people import receiver
from tryllmagic.gui.forms.roll_dialog import RollDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice, Field
from tryllmagic.gui.widgets.layout import STRETCH, across, evenly, show_titled
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import Label
from tryllmagic.rules.encounter.starting import breaking_off
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene, find_character
from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.model.character import MAX_CAPACITY, Character, Gem
from tryllmagic.rules.model.items import MAX_GOLD
from tryllmagic.rules.tryll.charging import ChargeGem, charging_rule, charging_time, most_chargeable
from tryllmagic.rules.tryll.gem_changes import AddGem, EditGem, GiveGem
from tryllmagic.rules.tryll.gems import materials
from tryllmagic.rules.words import capital, unused

_ROLLED, _OTHER = "", "other"


class NewGem(RollDialog):
    def __init__(self, session: Session, who: Character) -> None:
        super().__init__(session, f"A gem for {who.name}", "Add gem", self._gem)
        self._who, self._holds = who, materials(session.campaign.rules)
        kinds = {name: f"{capital(name)}, holds {size}" for name, size in self._holds.items()}
        self.material = Choice("Material", {_ROLLED: "Roll for it"} | kinds | {_OTHER: "Something else"})
        self.other, self.capacity = (
            Field("Made of", hint="Jade statue", most=MAX_NAME),
            Number("Holds", 1, MAX_CAPACITY, 5),
        )
        self.name = Field("Name", hint="After its material", most=MAX_NAME)
        self.stored, self.value = Number("Manna in it", 0, MAX_CAPACITY, 0), Number("Value", 0, MAX_GOLD, 0, " gp")
        self.set_in = Field("Set in", hint="a staff, a ring")
        self.add(
            evenly(self.material, self.other, self.capacity, self.name), evenly(self.stored, self.value, self.set_in)
        )
        self.watch(self.material, self.other, self.capacity, self.name, self.stored)

    def adapt(self) -> None:
        for field in (self.other, self.capacity):
            show_titled(field, self.material.value == _OTHER)

    def _gem(self) -> list[Action]:
        own = self.material.value == _OTHER
        if own and not self.other.text().strip():
            raise Refusal("Say what it is made of.")
        return [
            AddGem(
                who=self._who.id,
                name=self.name.text().strip() or None,
                material=self.other.text() if own else self.material.value or None,
                capacity=self.capacity.value() if own else None,
                stored=self.stored.value(),
                value=self.value.value(),
                set_in=self.set_in.text(),
            )
        ]

    def foresee(self, scene: Scene | None) -> None:
        super().foresee(scene)
        self.show_odds(self.material.value == _ROLLED)


def add_gem(session: Session, who: Character) -> None:
    dialog = NewGem(session, who)
    dialog.start(dialog.material)


def edit_gem(session: Session, who: Character, gem: Gem) -> None:
    name, material = Field("Name", gem.name, most=MAX_NAME), Field("Material", gem.material, most=MAX_NAME)
    stored, capacity = (
        Number("Manna in it", 0, MAX_CAPACITY, gem.stored),
        Number("Holds", 1, MAX_CAPACITY, gem.capacity),
    )
    value, set_in = (
        Number("Value when whole", 0, MAX_GOLD, int(gem.value), " gp"),
        Field("Set in", gem.set_in, "a staff, a ring"),
    )
    dust = check("Crumbled to &dust", gem.destroyed)

    def steps() -> list[Action]:
        """Only what was changed, since the gem may have been tapped while the form waited."""
        facts = {"name": name.text(), "material": material.text(), "set_in": set_in.text()}
        figures = {"stored": stored.value(), "capacity": capacity.value(), "destroyed": dust.isChecked()}
        changed = {field: new for field, new in (facts | figures).items() if new != getattr(gem, field)}
        changed |= {} if value.value() == int(gem.value) else {"value": value.value()}
        return [EditGem.model_validate({"who": who.id, "gem": gem.id} | changed)]

    dialog = Form(session, gem.name, "Save", steps, width=500)
    dialog.add(evenly(set_in), evenly(name, material), evenly(stored, capacity, value), dust)
    dialog.watch(name, material, stored, capacity, dust)
    dialog.start(set_in)


def charge(session: Session, who: Character, gem: Gem) -> None:
    points = Number("Points to store", 1, MAX_CAPACITY, max(1, most_chargeable(who, gem)))
    advance = check("Let the &hours pass, with everyone at rest", True)

    def steps() -> list[Action]:
        charging = ChargeGem(who=who.id, gem=gem.id, points=points.value(), advance=advance.isChecked())
        return [*breaking_off(session.campaign, charging_time(charging.points) * charging.advance), charging]

    dialog = RollDialog(session, f"Charge {gem.name}?", "&Charge", steps, charging_rule(session.campaign.rules), [who])
    dialog.add(across(Label("Points to store"), points, advance, STRETCH))
    dialog.watch(points, advance)
    dialog.start(points)


def choose_receiver(session: Session, who: Character, gem: Gem) -> None:
    if not session.has_company(who):
        session.tell("There is nobody else here. To part with the gem, choose More, then Remove.", "warn")
        return
    to = receiver(session, who)

    def steps() -> list[Action]:
        name = unused(gem.name, (each.name for each in find_character(session.campaign, to.value).gems))
        return [GiveGem(who=who.id, gem=gem.id, to=to.value, name=name)]

    dialog = Form(session, f"Hand over {gem.name}", "Hand over", steps, width=520)
    dialog.add(evenly(to))
    dialog.start(to)
