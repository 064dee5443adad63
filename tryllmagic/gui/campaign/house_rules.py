"""The editor for every setting and table. A change takes effect at once, and can be undone."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QScrollArea, QStackedWidget, QWidget

from tryllmagic.gui.forms.dialog import Dialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, check
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.keys import UNDO_KEY, spelled
from tryllmagic.gui.widgets.layout import STRETCH, across, down, holding, order_tabs
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import Label, caption, note
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.campaign.house_rules import ResetTable, SetCell, SetRule
from tryllmagic.rules.model.house_rules import ABOUT, Settings, setting_in_words
from tryllmagic.rules.model.tables import SOURCES, tables
from tryllmagic.rules.views.reference import STAND_IN_NOTE
from tryllmagic.rules.words import capital

_SETTINGS = "settings"


def _default(setting: str) -> bool | int:
    default: bool | int = Settings.model_fields[setting].default
    return default


class _SettingsPage(QScrollArea):
    def __init__(self, dialog: Dialog) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setAccessibleName("Settings")
        self._dialog = dialog
        self.fields: dict[str, QCheckBox | Choice] = {}
        self.resets: dict[str, Button] = {}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setVerticalSpacing(4)
        grid.setContentsMargins(0, 0, 6, 0)
        for group, names in groupby(ABOUT, key=lambda name: ABOUT[name].group):
            grid.addWidget(heading := caption(group), grid.rowCount(), 0)
            heading.setContentsMargins(0, px(12) * bool(self.fields), 0, px(2))
            for name in names:
                row = grid.rowCount()
                grid.addWidget(self._field(name), row, 0)
                value = setting_in_words(_default(name))
                grid.addWidget(Label(f"Default {value}, {SOURCES[ABOUT[name].source]}", "small", "muted"), row, 1)
                self.resets[name] = reset = Button("Reset", partial(self._set, name, _default(name))).small()
                reset.setAccessibleName(f"Reset: {ABOUT[name].title}")
                grid.addWidget(reset, row, 2)
        self.setWidget(holding(down(grid, STRETCH)))

    def _field(self, name: str) -> QWidget:
        about = ABOUT[name]
        if isinstance(_default(name), bool):
            self.fields[name] = box = check(about.title, why=f"Otherwise: {about.otherwise}.")
            box.clicked.connect(lambda: self._set(name, box.isChecked()))
            return box
        self.fields[name] = hour = Choice(about.title, {each: f"{each:02}:00" for each in range(24)})
        hour.activated.connect(lambda: self._set(name, hour.value))
        return holding(across(Label(about.title), hour, STRETCH))

    def go_to(self, name: str) -> None:
        self.fields[name].setFocus(Qt.FocusReason.TabFocusReason)  # which draws the ring that points it out
        self.ensureWidgetVisible(self.fields[name])

    def _set(self, name: str, value: bool | int) -> None:
        self._dialog.attempt(lambda: [SetRule(setting=name, value=value)])

    def renew(self) -> None:
        for name, field in self.fields.items():
            value = getattr(self._dialog.session.campaign.rules.settings, name)
            field.setChecked(value) if isinstance(field, QCheckBox) else field.choose(value)
            self.resets[name].setEnabled(value != _default(name))


class _TablePage(QWidget):
    def __init__(self, dialog: Dialog) -> None:
        super().__init__()
        self._dialog, self._table = dialog, next(iter(tables().values()))
        self._refused: tuple[str, str, str] | None = None  # row, column and what was typed there
        self._about, self._default = note(), Label(role="small", tone="muted", folds=True)
        self.grid = Table[str]("Figures", [], lambda row: row)
        self.reset_cell = Button("Reset &cell", self._reset_cell)
        self.reset_table = Button("Reset &table", lambda: dialog.attempt(lambda: [ResetTable(table=self._table.key)]))
        self.setLayout(
            down(
                self._about,
                self.grid,
                across(self._default, self.reset_cell, self.reset_table, grow=self._default),
                grow=self.grid,
            )
        )
        self.grid.picked.connect(self._moved)

    def open(self, key: str) -> None:
        self._table = table = tables()[key]
        self._refused = None
        width = 62 if len(table.columns) > 6 else 104 if len(table.columns) > 3 else 160
        columns = [
            Column[str](table.by, lambda row: Cell(capital(row), "muted"), 56 if len(table.columns) > 6 else 160)
        ]
        columns += [self._column(each, width) for each in table.columns]
        self.grid.show_rows(list(table.rows), columns, top=True)
        self.grid.setCurrentIndex(self.grid.rows.index(0, 1))
        stand_ins = f" {STAND_IN_NOTE}" if table.stand_ins else ""
        source = (
            ""
            if len(table.stand_ins) == len(table.rows) * len(table.columns)
            else f"The defaults are {SOURCES[table.source]}. "
        )
        self._about.show_text(f"{source}Type over a figure to change it; changed ones are bold.{stand_ins}")
        self.renew()

    def _column(self, key: str, width: int) -> Column[str]:
        column = self._table.columns[key]
        return Column(
            column.title,
            lambda row: self._cell(row, key),
            max(width, 8 * len(column.title)),
            lambda row, text: self._edit(row, key, text),
        )

    def _origin(self, row: str, column: str) -> str:
        return (
            f"Default {self._table.columns[column].shown(self._table.rows[row][column])}, "
            f"{SOURCES[self._table.source_of(row, column)]}"
        )

    def _cell(self, row: str, column: str) -> Cell:
        rules, key = self._dialog.session.campaign.rules, self._table.key
        value, changed = rules.cell(key, row, column), rules.changed(key, row, column)
        shown = self._table.columns[column].shown
        editing = "" if value is None else shown(value).replace(",", "")
        if self._refused and self._refused[:2] == (row, column):
            return Cell(f"{shown(value)}, not {self._refused[2]}", "harm", self._dialog.fault.text(), editing=editing)
        text = shown(value) + " *" * rules.stand_in(key, row, column)
        return Cell(text, "magic" if changed else "plain", self._origin(row, column), changed, editing=editing)

    def _edit(self, row: str, column: str, text: str) -> None:
        decimal, words = self._table.columns[column].decimal, self._table.columns[column].words
        bare = "".join(text.replace("−", "-").replace(",", "." if decimal else "").split()).rstrip("%")
        try:
            value = None if bare.lower() in ("", "any", "–", "-") else float(words.get(bare.upper(), bare))
        except ValueError:
            self._dialog.complain(f"“{text[:40]}” is not a number.")
            done = False
        else:
            done = self._dialog.attempt(lambda: [SetCell(table=self._table.key, row=row, column=column, value=value)])
        self._refused = None if done else (row, column, text[:12] or "nothing")
        self.renew()

    def _place(self) -> tuple[str, str] | None:
        row, at = self.grid.current, self.grid.currentIndex().column()
        return (row, list(self._table.columns)[at - 1]) if row and at > 0 else None

    def _reset_cell(self) -> None:
        if place := self._place():
            default = self._table.rows[place[0]][place[1]]
            self._dialog.attempt(lambda: [SetCell(table=self._table.key, row=place[0], column=place[1], value=default)])

    def _moved(self) -> None:
        self._refused = None
        self._dialog.complain("")
        self.renew()

    def renew(self) -> None:
        rules, place = self._dialog.session.campaign.rules, self._place()
        self.grid.show_rows(self.grid.rows.rows)
        self._default.show_text(self._origin(*place) if place else "")
        self.reset_cell.setEnabled(bool(place and rules.changed(self._table.key, *place)))
        self.reset_table.setEnabled(self._table.key in rules.tables)


class HouseRulesDialog(Dialog):
    when_hiding = "stays"

    def __init__(self, session: Session) -> None:
        about = spelled(
            f"They are saved in this campaign, and never rewrite what has already happened. {UNDO_KEY} undoes a change."
        )
        super().__init__(session, "House rules", about, 1080, 620)
        self.with_undo()
        self.pages = Table[str](
            "Settings and tables",
            [
                Column("Page", self._title),
                Column("For", lambda key: Cell(tables()[key].group if key in tables() else "", "muted"), 92),
            ],
            lambda key: key,
            takes_enter=False,
        )
        self.pages.horizontalHeader().hide()
        self.pages.setFixedWidth(px(340))
        self.settings, self.table, self._stack = _SettingsPage(self), _TablePage(self), QStackedWidget()
        self._stack.addWidget(self.settings)
        self._stack.addWidget(self.table)
        sides = across(self.pages, self._stack, grow=self._stack, space=16)
        self.add(sides, grow=sides)
        self.pages.picked.connect(self._turn)
        session.changed.connect(self._renew)
        self._renew()

    def order_tabs(self) -> None:
        order_tabs(self.pages, self.settings.widget(), self.table, self.buttons)

    def _title(self, key: str) -> Cell:
        rules = self.session.campaign.rules
        changed = dict(rules.settings) != dict(Settings()) if key == _SETTINGS else key in rules.tables
        return Cell(
            "Settings" if key == _SETTINGS else tables()[key].title, "magic" if changed else "plain", bold=changed
        )

    def _turn(self) -> None:
        self.complain("")
        if self.pages.current in tables():
            self.table.open(self.pages.current or "")
        self._stack.setCurrentWidget(self.table if self.pages.current in tables() else self.settings)

    def _renew(self) -> None:
        self.pages.show_rows([_SETTINGS, *tables()])
        self.settings.renew()
        self.table.renew()


def house_rules(session: Session, setting: str | None = None) -> None:
    dialog = HouseRulesDialog(session)
    dialog.start(dialog.pages)
    if setting:
        dialog.settings.go_to(setting)
