"""Changing a campaign's settings and tables."""

from typing import Literal

from pydantic import ValidationError

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.engine.validation_messages import explain
from tryllmagic.rules.model.house_rules import ABOUT, HouseRules, Settings
from tryllmagic.rules.model.tables import Cell, tables


def adopt_rules(scene: Scene, rules: HouseRules) -> None:
    scene.change(rules=rules)
    scene.settle_everyone()


class SetRule(Action):
    do: Literal["set_rule"] = "set_rule"
    label = "house rule"
    setting: str
    value: bool | int

    def apply(self, scene: Scene) -> None:
        if self.setting not in ABOUT:
            raise Refusal(f"There is no setting called {self.setting}. They are: {', '.join(ABOUT)}.")
        try:
            settings = Settings.model_validate(scene.settings.model_dump() | {self.setting: self.value}, strict=True)
        except ValidationError as error:
            raise Refusal(explain(error)) from None
        adopt_rules(scene, scene.rules.but(settings=settings))
        scene.say(f"House rule: {ruling(self.setting, self.value)}.", shared=True)


def ruling(setting: str, value: object) -> str:
    about = ABOUT[setting]
    if isinstance(value, bool):
        return about.title if value else about.otherwise
    return f"{about.title} is {value:02}:00"


def _keep_table(scene: Scene, key: str, changes: dict[str, dict[str, Cell]]) -> None:
    others = {table: cells for table, cells in scene.rules.tables.items() if table != key}
    adopt_rules(scene, scene.rules.but(tables=others | ({key: changes} if changes else {})))


class TableAction(Action):
    table: str

    def _check_table(self) -> None:
        if self.table not in tables():
            raise Refusal(f"There is no table called {self.table}. They are: {', '.join(tables())}.")


class SetCell(TableAction):
    do: Literal["set_cell"] = "set_cell"
    label = "table change"
    row: str
    column: str
    value: Cell

    def apply(self, scene: Scene) -> None:
        self._check_table()
        table, value = tables()[self.table], self.value
        changes = {row: dict(cells) for row, cells in scene.rules.tables.get(self.table, {}).items()}
        changes.setdefault(self.row, {})[self.column] = value
        if fault := table.fault(changes):
            raise Refusal(fault)
        if value is not None and value == int(value):
            changes[self.row][self.column] = value = int(value)
        if value == table.rows[self.row][self.column]:
            del changes[self.row][self.column]
        _keep_table(scene, self.table, {row: cells for row, cells in changes.items() if cells})
        cell = f"{table.title} ({table.by.lower()} {self.row}, {table.columns[self.column].title})"
        scene.say(
            (
                f"House rule: {cell} is "
                f"{'without limit' if (shown := table.columns[self.column].shown(value)) == 'any' else shown}."
            ),
            shared=True,
        )


class ResetTable(TableAction):
    do: Literal["reset_table"] = "reset_table"
    label = "table reset"

    def apply(self, scene: Scene) -> None:
        self._check_table()
        _keep_table(scene, self.table, {})
        scene.say(f"House rule: {tables()[self.table].title} goes back to its default figures.", shared=True)
