"""A new character's proficiencies and languages. All are optional."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tryllmagic.gui.creation.picker import Picker
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.keys import spelled
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.gui.widgets.table.model import Cell
from tryllmagic.gui.widgets.text import note
from tryllmagic.rules.character.attacks import proficiency_for
from tryllmagic.rules.character.remarks import not_for
from tryllmagic.rules.character.skills.proficiencies import (
    Proficiency,
    check_in_words,
    cost,
    nonweapon_list,
    nonweapon_slots,
    weapon_slots,
)
from tryllmagic.rules.items.in_brief import does
from tryllmagic.rules.items.suiting import drawback
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.roster.rolling_kit import languages, native_languages, weapons
from tryllmagic.rules.words import count

_ABOUT = spelled(
    "Enter ticks a name, and you can type your own. All this is optional: with no weapon ticked, none is penalised."
)


def _about(who: Character, its: Proficiency) -> Cell:
    slots, check = count(cost(who, its), "slot"), check_in_words(its)
    return Cell(check + f" · {slots}" * (cost(who, its) > 1), "muted", f"{its.name} ({check}, {slots}). {its.gist}")


def _weapon(campaign: Campaign, who: Character, weapon: Item, carried: bool) -> Cell:
    damage, against = does(campaign, weapon), drawback(who, weapon)
    why = f"Damage {damage}, the second against large targets." if damage else ""
    return Cell(against or ("carried" if carried else damage), "good" if carried and not against else "muted", why)


class SkillsPage(QWidget):
    def __init__(self, changed: Callable[[], None]) -> None:
        super().__init__()
        self._for, self._armed = Watch(), Watch()
        self.pickers = {
            "weapon_proficiencies": Picker("Weapons", 104, changed),
            "nonweapon_proficiencies": Picker("Nonweapon proficiencies", 112, changed),
            "languages": Picker("Languages", 0, changed),
        }
        self._weapons, self._others, self._languages = self.pickers.values()
        row = across(space=14)
        for picker, share in zip(self.pickers.values(), (4, 4, 3), strict=True):
            row.addWidget(picker, share)
        self.setLayout(down(note(_ABOUT), row, grow=row))

    def follow(self, draft: Character, rolled: bool) -> None:
        if self._for.moved((draft.class_name, draft.race, rolled)):
            # Those of other classes, which cost a slot more, come last.
            others = sorted(nonweapon_list().values(), key=lambda each: cost(draft, each) > each.slots)
            self._others.offer({each.name: _about(draft, each) for each in others})
            self._languages.offer(dict.fromkeys(languages(), Cell("")), native_languages(draft) if rolled else ())

    def show_result(self, campaign: Campaign, who: Character) -> None:
        carried, rules = {proficiency_for(item) for item in who.items if item.weapon}, campaign.rules
        if self._armed.moved((who.class_name, carried)):
            every = weapons()
            order = sorted(every, key=lambda name: (name not in carried, bool(not_for(who, every[name])), name))
            self._weapons.offer({name: _weapon(campaign, who, every[name], name in carried) for name in order})
        for picker, (used, had) in (
            (self._weapons, weapon_slots(rules, who)),
            (self._others, nonweapon_slots(rules, who)),
        ):
            picker.show_count(f"{used} of {count(had, 'slot')}", "warn" if used > had else "muted")

    def entered(self) -> dict[str, tuple[str, ...]]:
        return {field: tuple(picker.ticked) for field, picker in self.pickers.items()}
