"""The races and classes that the scores allow, and the others."""

from PySide6.QtWidgets import QComboBox, QWidget

from tryllmagic.gui.creation.chips import Chips
from tryllmagic.gui.creation.score_rolling import ScoreRolling
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.gui.widgets.text import Label
from tryllmagic.rules.model.classes import SPECIALISTS, classes, known_race, races, read_classes
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.roster.rolling_choices import against_class, against_race, multi_classes
from tryllmagic.rules.words import capital


def _in_any_order(class_name: str) -> tuple[set[str], str | None]:
    names, school = read_classes(class_name)
    return set(names), school


class RaceAndClass(QWidget):
    """A click fills the field."""

    def __init__(self, race: QComboBox, class_name: QComboBox) -> None:
        super().__init__()
        self._race, self._class, self._shown = race, class_name, Watch()
        self._races = Chips("Races", race.setEditText)
        self._classes = [Chips(title, class_name.setEditText) for title in ("Classes", "Specialists", "Multi-class")]
        key = Label("Dashed: the book would object", "small", "muted")
        self.setLayout(down(across(self._races, key, grow=self._races), *self._classes, space=4))

    def show_open(self, rules: HouseRules, rolling: ScoreRolling) -> None:
        race, class_name = self._race.currentText(), self._class.currentText()
        if not self._shown.moved(
            (race, class_name, rolling.rolled, rolling.throw, rolling.scores_as(race, class_name))
        ):
            return
        objections = {capital(each): against_race(each, rolling.scores_as(each, class_name)) for each in races()}
        self._races.offer(objections, lambda each: known_race(each) == known_race(race))
        for chips, names in zip(self._classes, (list(classes()), list(SPECIALISTS), multi_classes(race)), strict=True):
            objections = {capital(e): against_class(rules, race, e, rolling.scores_as(race, e)) for e in names}
            chips.offer(objections, lambda each: _in_any_order(each) == _in_any_order(class_name))
