"""Fields for a character's sheet, made from what the model says of each."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, get_args, get_origin

from PySide6.QtCore import QRegularExpression, QSignalBlocker
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice, Field, Paragraphs
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.rules.model.base import MAX_HP, MAX_TEXT
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.traits import names
from tryllmagic.rules.words import capital


class OptionalNumber(Field):
    """A whole number, or nothing."""

    def __init__(self, name: str, value: int | None = None, hint: str = "") -> None:
        super().__init__(name, "" if value is None else str(value), hint)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[-−+]?[0-9,]{0,19}%?"), self))

    def value(self) -> int | None:
        digits = self.text().replace("−", "-").replace(",", "").removesuffix("%")
        return int(digits) if digits.strip("+-") else None

    def setValue(self, value: int | None) -> None:
        self.setText("" if value is None else str(value))


class Words(Field):
    """Several names, with commas."""

    def __init__(self, name: str, words: tuple[str, ...], hint: str) -> None:
        super().__init__(name, ", ".join(words), hint, 20_000)

    def value(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(str.strip, self.text().split(",")))))


def read(field: QWidget) -> Any:
    match field:
        case Number() | OptionalNumber() | Words():
            return field.value()
        case QCheckBox():
            return field.isChecked()
        case QComboBox() if field.isEditable():
            return field.currentText()
        case Choice():
            return field.value
        case Paragraphs():
            return field.toPlainText()
    assert isinstance(field, QLineEdit)
    return field.text()


def write(field: QWidget, value: Any) -> None:
    """Without a signal, and without moving the cursor of a field that holds it already."""
    if read(field) == value:
        return
    with QSignalBlocker(field):
        match field:
            case Number() | OptionalNumber():
                field.setValue(value)
            case QCheckBox():
                field.setChecked(value)
            case QComboBox() if field.isEditable():
                field.setEditText(value)
            case Choice():
                field.choose(value)
            case QLineEdit():
                field.setText(value)


class Following:
    """A field that follows the rest of the form until the user types in it. Make it before the form watches it."""

    def __init__(self, field: QWidget) -> None:
        self.field, self.typed = field, False
        if isinstance(field, Number):
            field.valueChanged.connect(self._touch)
            field.lineEdit().textEdited.connect(self._touch)  # typing the very figure that it held counts too
        elif isinstance(field, QComboBox):
            field.currentTextChanged.connect(self._touch)
        elif isinstance(field, QLineEdit):
            field.textChanged.connect(self._touch)

    def _touch(self) -> None:
        self.typed = True

    def suggest(self, value: Any) -> None:
        if not self.typed:
            write(self.field, value)


class SheetFields(Mapping[str, Any]):
    """By the model's names."""

    def __init__(self, who: Character) -> None:
        self._who, self._fields = who, dict[str, QWidget]()

    def __getitem__(self, name: str) -> Any:
        return self._fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def put(self, name: str, field: QWidget) -> QWidget:
        self._fields[name] = field
        return field

    def make(self, name: str, title: str = "", hint: str = "", words: Mapping[Any, str] | None = None) -> QWidget:
        """`words` are those of a drop-down's values."""
        info, value = Character.model_fields[name], getattr(self._who, name)
        title, kind = title or capital(names(Character)[name].words), info.annotation

        def limit(which: str, otherwise: int) -> int:
            return next((getattr(each, which) for each in info.metadata if hasattr(each, which)), otherwise)

        if words or get_origin(kind) is Literal:
            return self.put(name, Choice(title, words or {each: capital(each) for each in get_args(kind)}, value))
        if kind is bool:
            return self.put(name, check(title, value, hint))
        if kind is int:
            return self.put(name, Number(title, limit("ge", 0), min(MAX_HP, limit("le", MAX_HP)), value))
        if kind is str and limit("max_length", 0) == MAX_TEXT:
            return self.put(name, Paragraphs(title, value, hint))
        if kind is str:
            return self.put(name, Field(title, value, hint))
        return self.put(name, (Words if isinstance(value, tuple) else OptionalNumber)(title, value, hint))

    def entered(self) -> dict[str, Any]:
        return {name: read(field) for name, field in self._fields.items()}
