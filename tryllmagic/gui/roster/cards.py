"""Someone's card in the roster."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.face import draw_face
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.magic.kind import Badge
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.views.badges import conditions
from tryllmagic.rules.words import capital, signed

_VISIBILITY = {"unmet": "", "revealed": " · met", "hidden": " · hidden"}
_ROOM_FOR_FACES = 204


class _Meter(NamedTuple):
    now: int
    most: int
    unit: str
    tone: str
    spoken: str


class Card(NamedTuple):
    name: str
    portrait: str
    alive: bool
    about: str
    badges: tuple[Badge, ...]
    meters: tuple[_Meter, ...] = ()
    tags: tuple[str, ...] = ()


def card_of(session: Session, who: Character) -> Card:
    campaign, seen = session.campaign, session.glimpse(who)
    role = " · player" if who.player else _VISIBILITY[who.visibility]
    head = who.name, who.portrait, who.alive, capital(seen.wounds) if seen else calling(who) + role
    if not session.shown(who):
        return Card(*head, tuple((word, "muted") for word in [who.state] * (who.state != "awake") + who.conditions))
    away: list[Badge] = [("put away", "muted")] if who.away and not session.prepared else []
    meters = [_Meter(who.hp, who.max_hp, "hp", paint.health_tone(who.hp, who.max_hp), "hit points")]
    if pool := magic_of(who).pool(campaign, who):
        unit = pool.unit + "*" * pool.stand_in
        meters.append(_Meter(pool.points, pool.maximum, unit, pool.tone, pool.unit + pool.caveat))
    return Card(*head, (*conditions(campaign, who), *away), tuple(meters), who.tags)


def spoken(card: Card) -> str:
    parts = [card.name, card.about, *(f"{each.now} of {each.most} {each.spoken}" for each in card.meters)]
    parts += [f"tags: {', '.join(card.tags)}"] if card.tags else []
    return "\n".join(parts + [text for text, _ in card.badges])


def paint_card(painter: QPainter, area: QRect, card: Card) -> int:
    line, badges = QRect(area.x(), area.y() + px(5), area.width(), px(19)), card.badges
    if area.width() >= px(_ROOM_FOR_FACES):
        draw_face(painter, QRect(area.x(), line.y() + px(3), px(30), px(30)), card.name, card.portrait)
        line.setLeft(line.left() + px(37))
    added = paint.paragraph(painter, line, card.name, "plain" if card.alive else "muted", bold=True)
    added += paint.paragraph(painter, line.translated(0, px(17) + added), card.about, "muted", "small")
    if badges and (free := line.width() - paint.badges_width(badges)) > paint.width_of(card.name, bold=True) + 6:
        paint.badges(painter, line.adjusted(free, 0, 0, 0), badges)
    elif badges:
        added += px(paint.BADGE_PITCH) + paint.badges(painter, line.translated(0, px(37) + added), badges)
    _paint_meters(painter, area.translated(0, added), card.meters)
    return added


def _paint_meters(painter: QPainter, area: QRect, meters: tuple[_Meter, ...]) -> None:
    first = (area.width() - 10) * 2 // 5  # a pool's words are the longer
    places = ((area.x(), first), (area.x() + first + 10, area.width() - first - 10))
    for (x, width), (now, most, unit, tone, _) in zip(places, meters, strict=False):
        paint.bar(painter, QRectF(x, area.y() + px(43), width, px(4)), now / max(1, most), tone)
        line, figures = QRect(x, area.y() + px(48), width + 6, px(17)), f"{signed(now)}/{most}"
        fits = paint.width_of(f"{figures} {unit}", "small") <= line.width()
        paint.words(painter, line, f"{figures} {unit}" if fits else figures, tone if now < 0 else "muted", "small")
