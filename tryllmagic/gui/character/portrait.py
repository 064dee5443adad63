"""Choosing a portrait, which is made small enough to live in the saved file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtWidgets import QWidget

from tryllmagic.gui.forms.choosing_files import choose_to_open
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.face import Face
from tryllmagic.gui.widgets.layout import across, down
from tryllmagic.portraits import as_portrait
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.roster.editing import Set
from tryllmagic.storage.disk import read_bytes
from tryllmagic.storage.errors import UnusableFile

MAX_BYTES = 30 * 2**20
MAX_PIXELS = 60_000_000
SIDE = 400
_PICTURES = "Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"


def portrait_from(path: Path) -> str:
    source = QBuffer()
    source.setData(QByteArray(read_bytes(path, MAX_BYTES)))
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    if reader.size().width() * reader.size().height() > MAX_PIXELS:
        raise UnusableFile(f"{path.name} has more than the limit of {MAX_PIXELS // 10**6} million pixels.")
    image = reader.read()
    if image.isNull():
        raise UnusableFile(f"{path.name} is not a picture that can be read. Try a PNG or a JPEG.")
    if max(image.width(), image.height()) > SIDE:
        image = image.scaled(SIDE, SIDE, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    flat = QImage(image.size(), QImage.Format.Format_RGB32)  # a fresh image, without the camera's notes
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    return as_portrait(flat)


class PortraitPicker(QWidget):
    def __init__(self, portrait: str, complain: Callable[[str], None], name: str = "") -> None:
        super().__init__()
        self._name = name
        self.value, self._complain, self._face = portrait, complain, Face(150)
        self._face.show_portrait(portrait, self._name)
        pick = Button(
            "Choose…",
            lambda: choose_to_open(self, "Choose a portrait", _PICTURES, self.load),
        )
        self.setLayout(down(self._face, across(pick, Button("Clear", lambda: self._show("")), space=4), space=6))

    def load(self, path: Path) -> None:
        try:
            self._show(portrait_from(path))
        except UnusableFile as error:
            self._complain(str(error))

    def _show(self, portrait: str) -> None:
        self.value = portrait
        self._face.show_portrait(portrait, self._name)


def is_picture(path: Path) -> bool:
    return path.suffix.lower()[1:] in (bytes(kind.data()).decode() for kind in QImageReader.supportedImageFormats())


def give(session: Session, who: Character, path: Path) -> None:
    try:
        session.do(Set(who=who.id, portrait=portrait_from(path)))
    except UnusableFile as error:
        session.tell(str(error), "warn")


def choose(session: Session, who: Character) -> None:
    choose_to_open(session.window, "Choose a portrait", _PICTURES, lambda path: give(session, who, path))
