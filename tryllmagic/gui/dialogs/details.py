"""A character's whole sheet as a form, for a new one or a change."""

from collections.abc import Callable
from typing import Any, get_args

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLayout, QTabWidget, QWidget

from tryllmagic.gui.desk import Desk
from tryllmagic.gui.dialogs.form import ActionDialog
from tryllmagic.gui.dialogs.portrait import PortraitPicker
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice, Field, Number, Paragraphs, Suggesting
from tryllmagic.gui.widgets.layout import STRETCH, across, down, evenly, holding, show_titled, titled
from tryllmagic.gui.widgets.text import note
from tryllmagic.rules.actions.editing import Set
from tryllmagic.rules.actions.roster import Add
from tryllmagic.rules.adnd import combat
from tryllmagic.rules.adnd.experience import average_hp, experience_for, prime_requisite
from tryllmagic.rules.adnd.schools import sphere_access, standard_spheres
from tryllmagic.rules.kinds import KINDS, kinds_for, magic_of
from tryllmagic.rules.library import library
from tryllmagic.rules.model.base import MAX_HP, MAX_LEVEL, MAX_NAME
from tryllmagic.rules.model.character import ABILITIES, Access, Character, Specialist, State, usual_class
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.scene import Action, Scene
from tryllmagic.rules.tryll.draining import LEAST_SCORE

CLASSES = ("Mage", "Cleric", "Fighter", "Thief", "Ranger", "Paladin", "Bard", "Druid", "Monster")
_RACES = ("Human", "Elf", "Half-elf", "Dwarf", "Gnome", "Halfling")
_ALIGNMENTS = [f"{a} {b}" for b in ("good", "neutral", "evil") for a in ("Lawful", "Neutral", "Chaotic")]
_ALIGNMENTS[4] = "True neutral"
_MOST_XP = 2**31 - 1


def _reader(field: QWidget) -> Callable[[], Any]:
    match field:
        case Number():
            return field.value
        case QCheckBox():
            return field.isChecked
        case QComboBox() if field.isEditable():
            return field.currentText
        case Choice():
            return lambda: field.value
        case Paragraphs():
            return field.toPlainText
    assert isinstance(field, Field)
    return field.text


class Details(ActionDialog):
    keeps_typing = True
    when_hiding = "waits"

    def __init__(self, desk: Desk, who: Character | None, player: bool = False) -> None:
        super().__init__(desk, who.name if who else "New character", "Save" if who else "Add", width=680, height=490)
        self._old, self._solo = who, player or desk.solo
        blank = Character(id="", name="?", class_name="mage", level=1, hp=1, max_hp=1, player=player)
        self._who = who or blank
        self.fields: dict[str, Any] = {}
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Parts of the sheet")
        self.tabs.tabBar().setAccessibleName("Parts of the sheet")
        self._page("&Basics", self._basics())
        self._page("&Saves and portrait", self._saves())
        self._page("Equipment and &notes", self._notes())
        self._spheres_tab = self._page("S&pheres", self._spheres())
        if who:
            self._page("&Figures", self._figures())
        self.add(self.tabs, grow=self.tabs)
        show_titled(self.fields["tags"], not self._solo or bool(self._who.tags))
        self.fields["player"].setHidden(player)
        self._first = self._values()
        # Until the user types these, they follow class and level.
        self._suggested = {"xp": self._first["xp"]} | ({} if who else {"max_hp": self._first["max_hp"]})
        self._magic = self._first["magic"]  # as last chosen, whatever a half-typed class allows meanwhile
        self.fields["magic"].currentIndexChanged.connect(self._magic_chosen)
        self.watch(*self.fields.values(), self.own_combat)

    def _magic_chosen(self) -> None:
        self._magic = self.fields["magic"].value

    def _page(self, title: str, layout: QLayout) -> int:
        layout.setContentsMargins(0, 12, 0, 0)
        return self.tabs.addTab(holding(layout), title)

    def _take(self, **fields: QWidget) -> list[QWidget]:
        self.fields |= fields
        return list(fields.values())

    def _basics(self) -> QLayout:
        who, new = self._who, self._old is None
        specialists = {None: "None"} | {each: each for each in get_args(Specialist)}
        return down(
            evenly(*self._take(name=Field("Name", "" if new else who.name, most=MAX_NAME))),
            evenly(
                *self._take(
                    class_name=Suggesting("Class", CLASSES, who.class_name.capitalize()),
                    magic=Choice(
                        "Magic", {key: kind.title for key, kind in KINDS.items()}, "lesser" if new else who.magic.kind
                    ),
                    level=Number("Level", 0, MAX_LEVEL, who.level),
                    specialist=Choice("Specialist", specialists, who.specialist),
                )
            ),
            evenly(*self._take(**{each: Number(each.title(), 1, 25, getattr(who, each)) for each in ABILITIES})),
            evenly(
                *self._take(
                    max_hp=Number("Maximum hit points", 1, MAX_HP, who.max_hp),
                    xp=Number("Experience", 0, _MOST_XP, who.xp),
                    armour_class=Number("Armour class", -30, 30, who.armour_class),
                )
            ),
            evenly(
                *self._take(
                    race=Suggesting("Race", _RACES, who.race),
                    alignment=Suggesting("Alignment", _ALIGNMENTS, who.alignment),
                    deity=Field("Deity", who.deity),
                    tags=Field("Tags, with commas", ", ".join(who.tags), "Such as party", 20_000),
                )
            ),
            across(
                *self._take(
                    player=check(
                        "A player's character", who.player, "Anyone else is an NPC, whose secrets are hidden."
                    ),
                    single_class=check("Never had another class", who.single_class, "The Greater path needs this."),
                    derani=check("Derani: can drain life", who.derani),
                ),
                STRETCH,
            ),
            STRETCH,
            space=12,
        )

    def _saves(self) -> QLayout:
        who, rules = self._who, self.desk.campaign.rules
        self.portrait = PortraitPicker(who.portrait, self.complain)
        self.own_combat = check("Type my own THAC0 and saves", who.thac0 is not None or bool(who.saves))
        self.thac0 = Number("THAC0", -30, 30, combat.thac0(rules, who))
        self.saves = [Number(n, -30, 30, save) for n, save in zip(combat.SAVES, combat.saves(rules, who), strict=True)]
        about = note(f"The tables give THAC0 and saves {combat.UNADJUSTED}.")
        return down(
            about, self.own_combat, evenly(self.thac0, *self.saves), across(self.portrait, STRETCH), STRETCH, space=12
        )

    def _notes(self) -> QLayout:
        who = self._who
        fields = self._take(equipment=Paragraphs("Equipment", who.equipment), notes=Paragraphs("Notes", who.notes))
        if not self.desk.hiding and (who.secret_notes or not self._solo):
            hint = "Left out of printouts and exports unless you ask"
            fields += self._take(secret_notes=Paragraphs("Secret notes", who.secret_notes, hint))
        return down(*map(titled, fields))

    def _spheres(self) -> QLayout:
        named = {sphere: "none" for spell in library(self.desk.campaign).priest_spells for sphere in spell.spheres}
        grid, options = QGridLayout(), {each: each.title() for each in get_args(Access)}
        access = dict(sorted((named | sphere_access(self._who)).items()))
        self.spheres = {sphere: Choice(sphere, options, how) for sphere, how in access.items()}
        for at, field in enumerate(self.spheres.values()):
            grid.addWidget(titled(field), *divmod(at, 6))
        return down(note("A cleric knows the spells of these spheres. Minor access ends at 3rd level."), grid, STRETCH)

    def _figures(self) -> QLayout:
        who, campaign = self._who, self.desk.campaign
        status = magic_of(who).status(campaign, who)
        health = self._take(
            hp=Number("Hit points now", -9, MAX_HP, who.hp),
            hp_lost=Number("Lost for good", 0, MAX_HP, who.hp_lost),
            state=Choice("State", {each: each.title() for each in get_args(State)}, who.state),
            evil=Number("Shift toward evil", 0, MAX_HP, who.evil),
        )
        magic: list[QWidget] = []
        if (pool := magic_of(who).pool(campaign, who)) and "points" in status:
            magic = self._take(
                points=Number(f"{pool.title} now", -999 if pool.floor else 0, MAX_HP, pool.points),
                max_points=Number(f"Maximum {pool.unit}", 0, MAX_HP, pool.maximum),
            )
        flags = {"may_embark": "Has passed the path check", "burned_out": "Burned out by feedback"}
        ticks = self._take(**{flag: check(text, bool(status[flag])) for flag, text in flags.items() if flag in status})
        about = note("Overrule any figure here. Setting the state cancels a pending waking or rising.")
        return down(about, evenly(*health), evenly(*magic), *ticks, STRETCH, space=12)

    def _values(self) -> dict[str, Any]:
        values = {name: _reader(field)() for name, field in self.fields.items()}
        own, standard = self.own_combat.isChecked(), standard_spheres()
        class_name = usual_class(values["class_name"].strip())
        counts = self._old is not None or "specialists" in KINDS[values["magic"]].features
        return values | {
            "class_name": class_name,
            "specialist": values["specialist"] if class_name == "mage" and counts else None,
            "tags": tuple(dict.fromkeys(filter(None, map(str.strip, values["tags"].split(","))))),
            "portrait": self.portrait.value,
            "thac0": self.thac0.value() if own else None,
            "saves": tuple(field.value() for field in self.saves) if own else None,
            "spheres": {s: f.value for s, f in self.spheres.items() if f.value != standard.get(s, "none")},
        }

    def adapt(self) -> None:
        fields, values, campaign = self.fields, self._values(), self.desk.campaign
        class_name, level = values["class_name"], values["level"]
        if class_name:
            fields["magic"].offer({key: KINDS[key].title for key in kinds_for(class_name)})
            fields["magic"].choose(self._magic)
        kind = KINDS[fields["magic"].value]
        specialist = class_name == "mage" and "specialists" in kind.features
        show_titled(fields["specialist"], specialist)
        fields["derani"].setVisible("drain" in kind.features or self._who.derani)
        ability, score = prime_requisite(
            self._who.but(class_name=class_name, intelligence=values["intelligence"], wisdom=values["wisdom"])
        )
        fields["derani"].setText(
            "Derani: can drain life" + f", once {ability} is {LEAST_SCORE}" * (score < LEAST_SCORE)
        )
        fields["single_class"].setVisible("daily" in kind.features)
        self.tabs.setTabVisible(self._spheres_tab, class_name == "cleric")

        draft = self._who.but(class_name=class_name, level=level, thac0=None, saves=None)
        same = self._old and (class_name, level) == (self._old.class_name, self._old.level)
        suggestions = {
            "xp": self._first["xp"]
            if same
            else max(experience_for(campaign, kind, draft, level), self._kept_xp(level)),
            "max_hp": average_hp(campaign.rules, class_name, level, values["constitution"]),
        }
        for name, last in self._suggested.items():
            if fields[name].value() == last and not fields[name].hasFocus():
                self._suggested[name] = suggestions[name]
                fields[name].setValue(suggestions[name])
        figures = (combat.thac0(campaign.rules, draft), *combat.saves(campaign.rules, draft))
        for field, figure in zip((self.thac0, *self.saves), figures, strict=True):
            field.setEnabled(self.own_combat.isChecked())
            if not field.isEnabled():
                field.setValue(figure)

    def _kept_xp(self, level: int) -> int:
        """Raising the level never takes experience away."""
        return self._first["xp"] if self._old and level >= self._old.level else 0

    def steps(self) -> list[Action]:
        values = self._values()
        if not values["name"].strip() or not values["class_name"]:
            raise Refusal("" if not values["name"] and self._old is None else "A character needs a name and a class.")
        if self._old is None:
            return [
                Add.model_validate(values | {"derani": values["derani"] and "drain" in KINDS[values["magic"]].features})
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
            self.desk.select(self.desk.campaign.characters[-1].id)


def add(desk: Desk) -> None:
    edit(desk, None)


def edit(desk: Desk, who: Character | None) -> None:
    dialog = Details(desk, who)
    dialog.start(dialog.fields["name"])
