"""Where each part stands, and the two that are only words: the clock and the journal."""

from PySide6.QtCore import QRectF

from tryllmagic.gui.players_screen.canvas import Canvas
from tryllmagic.gui.players_screen.order_card import PAD, draw_order, heading
from tryllmagic.gui.players_screen.party_cards import GAP, draw_party
from tryllmagic.rules.views.tableau import Tableau
from tryllmagic.rules.words import DAY, HOUR, capital, day_of, moment, time_of

_MARGIN, _HEAD = 36, 104
_THREE_COLUMNS_FROM = 1600
_DAYLIGHT = range(6 * HOUR, 18 * HOUR)
_MOST_TIMERS = 3


def _clock(canvas: Canvas, area: QRectF, tableau: Tableau) -> None:
    sky = ("sun", "warn") if tableau.minute % DAY in _DAYLIGHT else ("moon", "magic")
    icon, tone = ("swords", "harm") if tableau.fight else sky
    canvas.icon(QRectF(area.x(), area.y(), 64, area.height()), icon, tone)
    area = area.adjusted(86, 0, 0, 0)
    large, small = time_of(tableau.minute), f"Day {day_of(tableau.minute):,}"
    if tableau.fight:
        large, small = f"Round {tableau.fight.number:,}", capital(moment(tableau.minute))
    area.setLeft(area.x() + canvas.words(area, large, 80, bold=True) + 32)
    area.translate(0, 13)  # onto the same baseline
    area.setLeft(area.x() + canvas.words(area, small, 44, "muted") + 48)
    if tableau.timers:
        canvas.badges(area, [(each, "warn") for each in tableau.timers[:_MOST_TIMERS]], 30, right=True)
    else:
        canvas.words(area, tableau.title, 44, "muted", right=True)


def _journal(canvas: Canvas, area: QRectF, tableau: Tableau) -> None:
    """The newest on top and largest, and as many more as fit whole."""
    canvas.card(area)
    area, last = area.adjusted(PAD, 12, -PAD, -12), ""
    if not tableau.lines:
        heading(canvas, area, "Nothing has happened yet.")
    for at, line in enumerate(tableau.lines):
        when = f"Round {line.round:,}" if line.round else capital(moment(line.minute))
        below = area.adjusted(0, 50 * (when != last), 0, 0)
        for size in (30,) if at else (36, 30, 24, 18):
            if (
                height := canvas.passage(below, line.text, size, "plain", line.names, (line.mark, line.tone))
            ) <= below.height():
                break
        else:
            return
        if when != last:
            heading(canvas, area, last := when)
        area.setTop(below.y() + height + 14)


def draw(canvas: Canvas, width: float, height: float, tableau: Tableau) -> None:
    canvas.ground()
    _clock(canvas, QRectF(_MARGIN, 16, width - 2 * _MARGIN, _HEAD), tableau)
    body = QRectF(_MARGIN, 28 + _HEAD, width - 2 * _MARGIN, height - 28 - _HEAD - _MARGIN)

    def column(start: float, end: float) -> QRectF:
        across = body.width() + GAP
        return QRectF(body.x() + start * across, body.y(), (end - start) * across - GAP, body.height())

    if tableau.fight is None:
        party, journal = (column(0, 0.63), column(0.63, 1)) if tableau.party else (QRectF(), body)
    elif width >= _THREE_COLUMNS_FROM:
        draw_order(canvas, column(0, 0.42), tableau.fight)
        party, journal = column(0.42, 0.72), column(0.72 if tableau.party else 0.42, 1)
    else:
        draw_order(canvas, column(0, 0.54), tableau.fight)
        party, journal = column(0.54, 1), column(0.54, 1)
        party.setHeight(0.66 * body.height() * bool(tableau.party))
        journal.setTop(party.bottom() + GAP * bool(tableau.party))
    draw_party(canvas, party, tableau.party)
    _journal(canvas, journal, tableau)


def in_words(tableau: Tableau) -> str:
    """For a screen reader."""
    fight = tableau.fight
    turn = [f"Round {fight.number}.", *(f"{each.title} to act." for each in fight.now)] if fight else []
    return " ".join([f"{capital(moment(tableau.minute))}.", *turn, *(line.text for line in tableau.lines[:1])])
