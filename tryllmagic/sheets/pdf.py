"""From an order to pages, and from pages to a PDF or a printer."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.words import capital, moment
from tryllmagic.sheets import lists
from tryllmagic.sheets.cards import card_pages
from tryllmagic.sheets.flow import TITLE, Frame, Strip, kept, pages, paragraph
from tryllmagic.sheets.marks import SCALE, Group
from tryllmagic.sheets.order import Order
from tryllmagic.sheets.sheet import sheet

LAYOUTS = {"sheet": "Sheets", "roster": "Roster", "cards": "Spell cards", "journal": "Journal", "rules": "Rules"}


@cache
def without_a_screen() -> object:
    """Start Qt for printing alone. Windows finds its fonts only through its own platform, which needs no screen."""
    qInstallMessageHandler(lambda *_: None)
    platform = [] if os.name == "nt" else ["-platform", "offscreen"]
    return QGuiApplication.instance() or QGuiApplication(["tryllmagic", *platform])


def lay_out(campaign: Campaign, order: Order) -> Iterator[Group]:
    """The pages, each made when it is asked for. There is always at least one."""
    size = order.page_size.size(QPageSize.Unit.Point)
    footer = " · ".join(filter(None, [campaign.name, capital(moment(campaign.minute))]))
    frame = Frame(size.width(), size.height(), footer, order.secrets)
    characters, title, width = order.characters(campaign), LAYOUTS[order.layout], frame.inside

    def titled(strips: Iterable[Strip]) -> Iterator[Group]:
        return pages(frame, title, chain(kept(paragraph(title, width, TITLE)), strips))

    made: Iterable[Group]
    match order.layout:
        case "sheet":
            made = (page for who in characters for page in sheet(campaign, who, frame))
        case "roster":
            made = titled(lists.roster(campaign, characters, width, order.secrets)) if characters else ()
        case "cards":
            made = card_pages(campaign, characters, frame)
        case "journal":
            made = titled(lists.journal(campaign, order, width))
        case _:
            made = titled(lists.rules(campaign, width))
    empty = True
    for page in made:
        empty = False
        yield page
    if empty:
        yield from titled(paragraph("Nobody chosen knows a spell." if characters else "There is nobody here.", width))


def paint(device: QPagedPaintDevice, made: Iterable[Group], fit: float = 1) -> Iterator[int]:
    """Draws a page for each step, so that a caller can show progress or stop. Raises OSError if the device fails."""
    painter = QPainter()
    if not painter.begin(device):
        raise OSError("the printer did not answer")
    try:
        painter.scale(fit * device.logicalDpiX() / 72 / SCALE, fit * device.logicalDpiY() / 72 / SCALE)
        for number, page in enumerate(made, 1):
            if number > 1:
                device.newPage()
            page.draw(painter)
            yield number
    finally:
        painter.end()


class Pdf:
    """A PDF in memory, so that a file is only ever written whole."""

    def __init__(self, order: Order) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self.writer = QPdfWriter(self._buffer)
        self.writer.setResolution(72 * SCALE)
        self.writer.setPageSize(order.page_size)
        self.writer.setPageMargins(QMarginsF())
        self.writer.setTitle(LAYOUTS[order.layout])
        self.writer.setCreator("tryllmagic")

    def data(self) -> bytes:
        return bytes(self._buffer.data().data())


def pdf_of(campaign: Campaign, order: Order) -> bytes:
    pdf = Pdf(order)
    for _ in paint(pdf.writer, lay_out(campaign, order)):
        pass
    return pdf.data()
