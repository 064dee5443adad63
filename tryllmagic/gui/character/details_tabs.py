"""The fields of a character's sheet, on their tabs."""

from collections.abc import Callable
from typing import Any, get_args

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLayout, QTabWidget, QWidget

from tryllmagic.gui.character.portrait import PortraitPicker
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice, Field, Number, Paragraphs, Suggesting
from tryllmagic.gui.widgets.layout import STRETCH, across, down, evenly, holding, show_titled, titled
from tryllmagic.gui.widgets.text import note
from tryllmagic.rules.character.figures import SAVE_TITLES, figure
from tryllmagic.rules.character.specialists import spheres
from tryllmagic.rules.magic.registry import kinds, magic_of
from tryllmagic.rules.model.base import MAX_HP, MAX_LEVEL, MAX_NAME
from tryllmagic.rules.model.character import Character, ClassLevel, State
from tryllmagic.rules.model.classes import Access, Specialist
from tryllmagic.rules.model.modifiers import ABILITIES, SAVES
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.schools import sphere_of
from tryllmagic.rules.spells.slots import casting_of

_CLASSES = ("Mage", "Cleric", "Fighter", "Thief", "Ranger", "Paladin", "Bard", "Druid", "Monster")
_RACES = ("Human", "Elf", "Half-elf", "Dwarf", "Gnome", "Halfling")
_ALIGNMENTS = [f"{a} {b}" for b in ("good", "neutral", "evil") for a in ("Lawful", "Neutral", "Chaotic")]
_ALIGNMENTS[4] = "True neutral"
_CLERIC = casting_of(ClassLevel(name="cleric", level=1))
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


class SheetTabs(QTabWidget):
    def __init__(self, session: Session, who: Character, new: bool, complain: Callable[[str], None]) -> None:
        super().__init__()
        self._session, self._who, self._new, self._complain = session, who, new, complain
        own_file = new and who.player
        self._solo = own_file or session.solo
        self.fields: dict[str, Any] = {}
        self.setAccessibleName("Parts of the sheet")
        self.tabBar().setAccessibleName("Parts of the sheet")
        self._page("&Basics", self._basics())
        self._page("&Saves and portrait", self._saves())
        self._page("Equipment and &notes", self._notes())
        self.spheres_tab = self._page("S&pheres", self._spheres())
        if not new:
            self._page("&Figures", self._figures())
        if self._solo and not who.tags:
            show_titled(self.fields["tags"], False)
        if own_file:
            self.fields["player"].hide()

    def _page(self, title: str, layout: QLayout) -> int:
        layout.setContentsMargins(0, 12, 0, 0)
        return self.addTab(holding(layout), title)

    def _take(self, **fields: QWidget) -> list[QWidget]:
        self.fields |= fields
        return list(fields.values())

    def _basics(self) -> QLayout:
        who, new = self._who, self._new
        specialists = {None: "None"} | {each: each for each in get_args(Specialist)}
        return down(
            evenly(*self._take(name=Field("Name", "" if new else who.name, most=MAX_NAME))),
            evenly(
                *self._take(
                    class_name=Suggesting("Class", _CLASSES, who.class_name.capitalize()),
                    magic=Choice(
                        "Magic", {key: kind.title for key, kind in kinds().items()}, "lesser" if new else who.magic.kind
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
                    armour_class=Number("Armour class", -30, 30, figure(self._session.campaign, who, "ac").value),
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
        who, campaign = self._who, self._session.campaign
        self.portrait = PortraitPicker(who.portrait, self._complain)
        self.own_combat = check("Type my own THAC0 and saves", not who.typed.keys().isdisjoint(["thac0", *SAVES]))
        self.thac0 = Number("THAC0", -30, 30, figure(campaign, who, "thac0").value)
        self.saves = [Number(title, -30, 30, figure(campaign, who, save).value) for save, title in SAVE_TITLES.items()]
        about = note("What is typed stands for the table's figure and all lasting bonuses.")
        return down(
            about, self.own_combat, evenly(self.thac0, *self.saves), across(self.portrait, STRETCH), STRETCH, space=12
        )

    def _notes(self) -> QLayout:
        who = self._who
        fields = self._take(equipment=Paragraphs("Equipment", who.equipment), notes=Paragraphs("Notes", who.notes))
        if not self._session.hiding and (who.secret_notes or not self._solo):
            hint = "Left out of printouts and exports unless you ask"
            fields += self._take(secret_notes=Paragraphs("Secret notes", who.secret_notes, hint))
        if self._session.hiding or self._solo or who.player:
            return down(*map(titled, fields))
        seen = {
            "unmet": "Not yet met: a fight reveals them",
            "revealed": "Revealed",
            "hidden": "Hidden, even in a fight",
        }
        players = self._take(
            visibility=Choice("To the players", seen, who.visibility),
            alias=Field("Known to them as", who.alias, "The real name", MAX_NAME),
        )
        return down(*map(titled, fields), evenly(*players))

    def _spheres(self) -> QLayout:
        named = {sphere_of(s): "none" for spell in library(self._session.campaign).priest_spells for s in spell.spheres}
        grid, options = QGridLayout(), {each: each.title() for each in get_args(Access)}
        access = dict(
            sorted({**named, **dict.fromkeys(spheres(), "none"), **_CLERIC.spheres, **self._who.spheres}.items())
        )
        self.spheres = {sphere: Choice(sphere, options, how) for sphere, how in access.items()}
        for at, field in enumerate(self.spheres.values()):
            grid.addWidget(titled(field), *divmod(at, 6))
        return down(note("A cleric knows the spells of these spheres. Minor access ends at 3rd level."), grid, STRETCH)

    def _figures(self) -> QLayout:
        who, campaign = self._who, self._session.campaign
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

    def values(self) -> dict[str, Any]:
        values = {name: _reader(field)() for name, field in self.fields.items()}
        own, standard = self.own_combat.isChecked(), _CLERIC.spheres
        class_name = values["class_name"].strip().lower()
        counts = not self._new or "specialists" in kinds()[values["magic"]].features
        return values | {
            "class_name": class_name,
            "specialist": values["specialist"] if class_name == "mage" and counts else None,
            "tags": tuple(dict.fromkeys(filter(None, map(str.strip, values["tags"].split(","))))),
            "portrait": self.portrait.value,
            "thac0": self.thac0.value() if own else None,
            "saves": tuple(field.value() for field in self.saves) if own else None,
            "spheres": {s: f.value for s, f in self.spheres.items() if f.value != standard.get(s, "none")},
        }
