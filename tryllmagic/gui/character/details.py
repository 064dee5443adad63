"""Making a character from a filled-in sheet, or changing one."""

from tryllmagic.gui.character.details_tabs import SheetTabs
from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.layout import show_titled
from tryllmagic.rules.character.experience import average_hp, experience_for, prime_requisite
from tryllmagic.rules.character.figures import figure, saves
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.magic.registry import kinds, kinds_for, with_magic
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.classes import MOST_CLASSES, read_classes
from tryllmagic.rules.model.modifiers import ABILITIES
from tryllmagic.rules.roster.adding import Add
from tryllmagic.rules.roster.editing import Set
from tryllmagic.rules.tryll.draining import LEAST_SCORE


class Details(ActionDialog):
    keeps_typing = True
    when_hiding = "waits"

    def __init__(self, session: Session, who: Character | None, player: bool = False) -> None:
        super().__init__(session, who.name if who else "New character", "Save" if who else "Add", width=680, height=490)
        self._old = who
        self._who = who or Character(
            id="", name="?", classes=(ClassLevel(name="mage", level=1),), hp=1, max_hp=1, player=player
        )
        self.tabs = SheetTabs(session, self._who, who is None, self.complain)
        self.fields = self.tabs.fields
        self.add(self.tabs, grow=self.tabs)
        self._first = self.tabs.values()
        # Until the user types these, they follow class and level.
        self._suggested = {"xp": self._first["xp"]} | ({} if who else {"max_hp": self._first["max_hp"]})
        self._magic = self._first["magic"]  # as last chosen, whatever a half-typed class allows meanwhile
        self.fields["magic"].currentIndexChanged.connect(self._magic_chosen)
        self.watch(*self.fields.values(), self.tabs.own_combat)

    def holds_work(self) -> bool:
        return super().holds_work() or self.tabs.portrait.value != self._who.portrait

    def _magic_chosen(self) -> None:
        self._magic = self.fields["magic"].value

    def adapt(self) -> None:
        values = self.tabs.values()
        names = read_classes(values["class_name"] or "?")[0][:MOST_CLASSES]
        own = tuple(ClassLevel(name=name, level=values["level"]) for name in names)
        draft = self._who.but(**{field: values[field] for field in ABILITIES}, classes=own, typed={})
        self._show_what_applies(draft)
        self._suggest_figures(draft)

    def _show_what_applies(self, draft: Character) -> None:
        fields, class_name = self.fields, draft.class_name
        if class_name != "?":
            fields["magic"].offer({key: kinds()[key].title for key in kinds_for(class_name)})
            fields["magic"].choose(self._magic)
        kind = kinds()[fields["magic"].value]
        specialist = class_name == "mage" and "specialists" in kind.features
        show_titled(fields["specialist"], specialist)
        fields["derani"].setVisible("drain" in kind.features or self._who.derani)
        ability, score = prime_requisite(draft)
        fields["derani"].setText(
            "Derani: can drain life" + f", once {ability} is {LEAST_SCORE}" * (score < LEAST_SCORE)
        )
        fields["single_class"].setVisible("daily" in kind.features)
        self.tabs.setTabVisible(self.tabs.spheres_tab, class_name == "cleric")

    def _suggest_figures(self, draft: Character) -> None:
        fields, campaign, level = self.fields, self.session.campaign, draft.level
        same = self._old and (draft.class_name, level) == (self._old.class_name, self._old.level)
        kept, begun = self._old and level >= self._old.level, with_magic(campaign, draft, fields["magic"].value)
        least = sum(experience_for(campaign, begun, each.name, level) for each in draft.classes)
        suggestions = {
            "xp": self._first["xp"] if same else max(least, self._first["xp"] if kept else 0),
            "max_hp": average_hp(campaign.rules, draft),
        }
        for name, last in self._suggested.items():
            if fields[name].value() == last and not fields[name].hasFocus():
                self._suggested[name] = suggestions[name]
                fields[name].setValue(suggestions[name])
        figures = (figure(campaign, draft, "thac0").value, *saves(campaign, draft))
        for field, value in zip((self.tabs.thac0, *self.tabs.saves), figures, strict=True):
            field.setEnabled(self.tabs.own_combat.isChecked())
            if not field.isEnabled():
                field.setValue(value)

    def steps(self) -> list[Action]:
        values = self.tabs.values()
        if not values["name"].strip() or not values["class_name"]:
            raise Refusal("" if not values["name"] and self._old is None else "A character needs a name and a class.")
        if self._old is None:
            if values["armour_class"] == self._first["armour_class"]:
                del values["armour_class"]
            return [
                Add.model_validate(
                    values | {"derani": values["derani"] and "drain" in kinds()[values["magic"]].features}
                )
            ]
        changed = {name: value for name, value in values.items() if value != self._first[name]}
        return [Set(who=self._old.id, **changed)] if changed else []

    def foresee(self, scene: Scene | None) -> None:
        self.go.setEnabled(True)  # the notes are not rehearsed at each key, so pressing it must stay possible

    def submit(self) -> None:
        if self.fields["name"].text().strip():
            super().submit()
        else:
            self.complain("A character needs a name.")
            self.tabs.setCurrentIndex(0)
            self.fields["name"].setFocus()

    def after(self) -> None:
        if self._old is None:
            self.session.select(self.session.document.campaign.characters[-1].id)


def add(session: Session) -> None:
    edit(session, None)


def edit(session: Session, who: Character | None) -> None:
    dialog = Details(session, who)
    dialog.start(dialog.fields["name"])
