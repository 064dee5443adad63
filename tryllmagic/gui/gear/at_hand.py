"""What the current character has at hand: things to use, what is worn, companions, the purse and the load."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QMenu

from tryllmagic.gui import gear
from tryllmagic.gui.gear.kinds import BOND_ICONS, by_kind, icon_of
from tryllmagic.gui.gear.purse import LoadGauge, Purse
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import icons, paint
from tryllmagic.gui.widgets.buttons import MenuButton, add_item, passing_menu
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import caption, literal, short
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.items.in_brief import is_magical, is_to_use, verb_for, with_charges
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.words import count, signed

_HEADING, _VERB = 25, 46
_MOST_NAMED, _MOST_IN_A_MENU = 12, 30


class _Pack(NamedTuple):
    """All else that is carried, as one row."""

    items: tuple[Item, ...]
    id: str = "the pack"


class _Row(NamedTuple):
    subject: Item | Character | _Pack
    name: str
    about: str
    icon: str
    heading: str = ""  # over the first of a group


class _Look(NamedTuple):
    name: str
    about: str
    icon: str
    heading: str
    tone: str
    verb: str
    health: tuple[int, int] | None


def _thing(campaign: Campaign, item: Item) -> _Row:
    about = with_charges(campaign, item) if item.identified else f"Not identified: {item.true_name}"
    return _Row(item, counted(item), short(about, 70), icon_of(item))


def _companion(campaign: Campaign, who: Character) -> _Row:
    state = "" if who.state == "awake" else f" · {who.state}"
    about = f"{who.race.lower()} {who.bond} · AC {figure(campaign, who, 'ac')}{state}"
    return _Row(who, who.name, about.strip(), BOND_ICONS[who.bond])


@per_state
def _rows(session: Session, who: Character) -> list[_Row]:
    campaign = session.campaign
    at_hand = [item for item in by_kind(who.items) if item.place != "stored"]
    worn = [item for item in at_hand if item.equipped and item.kind not in ("weapon", "ammunition")]
    owner, companions = campaign.character(who.belongs_to), campaign.companions(who)
    rest = tuple(item for item in at_hand if not is_to_use(item) and item not in worn)
    named = short(" · ".join(map(counted, rest[:_MOST_NAMED])), 170) + " and more" * (len(rest) > _MOST_NAMED)
    groups = {
        "Ready to use": [_thing(campaign, item) for item in at_hand if is_to_use(item)],
        "Worn": [_thing(campaign, item) for item in worn if not is_to_use(item)],
        "Companions" if companions[1:] else "Companion": [_companion(campaign, each) for each in companions],
        "Belongs to": [_Row(owner, owner.name, f"as a {who.bond}", "user-round")] if owner else [],
        "Carried": [_Row(_Pack(rest), count(len(rest), "thing"), named, "package")] if rest else [],
    }
    return [row._replace(heading=head * (at == 0)) for head, rows in groups.items() for at, row in enumerate(rows)]


def _spoken(row: _Row) -> str:
    health = f", {row.subject.hp} of {row.subject.max_hp} hp" if isinstance(row.subject, Character) else ""
    return f"{row.name}: {row.about}{health}"


def _look(row: _Row) -> _Look:
    subject, words = row.subject, (row.name, row.about, row.icon, row.heading)
    if isinstance(subject, Item):
        return _Look(*words, "magic" if is_magical(subject) else "muted", verb_for(subject), None)
    if isinstance(subject, Character):
        return _Look(*words, "magic", "", (subject.hp, subject.max_hp))
    return _Look(*words, "muted", "", None)


def _paint(painter: QPainter, area: QRect, row: _Look) -> int:
    top = px(_HEADING) * bool(row.heading)
    paint.words(painter, QRect(area.x(), area.y() + px(6), area.width(), px(19)), row.heading, "muted", "small", True)
    icons.draw(painter, QRect(area.x(), area.y() + top, px(20), area.height()), row.icon, row.tone)
    line = QRect(area.x() + px(29), area.y() + top + px(2 if row.about else 10), area.width() - px(29), px(18))
    used = 0
    if row.health:
        used = paint.words(painter, line, f" / {row.health[1]} hp", right=True)
        tone, rest = paint.health_tone(*row.health), line.adjusted(0, 0, -used, 0)
        used += paint.words(painter, rest, signed(row.health[0]), tone, bold=True, right=True) + 8
    elif verb := row.verb:
        button = QRect(area.right() - px(_VERB), area.y() + top + px(7), px(_VERB), px(24))
        paint.rounded(painter, QRectF(button), "card", "edge")
        indent = (button.width() - paint.width_of(verb, "small")) // 2
        paint.words(painter, button.adjusted(indent, 0, 0, 0), verb, role="small")
        line.setRight(button.left() - 4)
    added = paint.paragraph(painter, line.adjusted(0, 0, -used, 0), row.name, bold=True)
    return top + added + paint.paragraph(painter, line.translated(0, px(16) + added), row.about, "muted", "small")


class _Things(Table[_Row]):
    """A thing's button is painted in its row."""

    pressed_verb = Signal(QPoint)
    _armed: object = None

    def _on_verb(self, event: QMouseEvent) -> bool:
        spot = event.position().toPoint()
        row = self.rows.rows[at] if (at := self.rowAt(spot.y())) >= 0 else None
        if row is None or not isinstance(row.subject, Item) or not verb_for(row.subject):
            return False
        down_by = spot.y() - self.rowViewportPosition(at) - px(_HEADING) * bool(row.heading)
        return spot.x() >= self.viewport().width() - px(_VERB) - 10 and px(4) <= down_by <= px(34)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._armed = event.button() == Qt.MouseButton.LeftButton and self._on_verb(event) and self.current

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        armed, self._armed = self._armed, None
        if armed and armed == self.current and self._on_verb(event):
            self.pressed_verb.emit(event.position().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._on_verb(event):  # which would use it twice
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.pressed_verb.emit(self.visualRect(self.currentIndex()).center())


class AtHand(QObject):
    """What fills the pane."""

    def __init__(self, pane: Pane) -> None:
        super().__init__(pane)
        self.session = session = pane.session
        self._turned_page = False
        self.table = _Things(
            "Belongings", [Column("Thing", _spoken)], lambda row: row.subject.id, card=_paint, look=_look, row_height=38
        )
        self.table.empty = "Wands, potions, companions and what is worn show here."
        self.table.setSelectionMode(Table.SelectionMode.NoSelection)
        self.table.fill_menu = self._fill_menu
        add = MenuButton("Add", lambda menu: gear.item_menu.fill_adding_menu(menu, session))
        add.small().setAccessibleName("Add belongings")
        self.purse, self.load = Purse(session), LoadGauge(session)
        foot = down(self.purse, self.load, space=5)
        foot.setContentsMargins(6, 0, 6, 2)
        pane.furnish(across(caption("Belongings"), STRETCH, add), down(self.table, foot, grow=self.table), pad=6)
        self.table.clicked.connect(self._clicked)
        self.table.pressed_verb.connect(self._use)
        self.table.chosen.connect(self._chosen)
        self.table.typed.connect(session.typed)

    def wanted_height(self) -> int:
        needed = (row for row in self.table.rows.rows if not isinstance(row.subject, _Pack))  # which takes spare room
        rows = sum(self.table.usual_height() + px(_HEADING) * bool(row.heading) for row in needed)
        return px(130) + max(rows, px(60))

    def refresh(self) -> None:
        if who := self.session.who:
            self.table.show_rows(_rows(self.session, who), made_from=self.session.state)
            self.purse.show_for(who)
            self.load.show_for(who)

    def foresee(self) -> None:
        if who := self.session.who:
            self.table.foresee(_rows(self.session, who), self.session.state, selected=-1)
            self.load.foresee(who)

    def _clicked(self) -> None:
        row = self.table.current
        self._turned_page = row is not None and isinstance(row.subject, Character)
        if self._turned_page or (row and isinstance(row.subject, _Pack)):
            self._open()

    def _use(self, at: QPoint) -> None:
        who, row = self.session.who, self.table.current
        if who and row and isinstance(row.subject, Item) and verb_for(row.subject):
            gear.using.use_or_choose(self.session, who, row.subject, self.table.viewport(), at)

    def _chosen(self) -> None:
        # The second half of a double click on a companion falls on another page.
        if not (self._turned_page and QApplication.mouseButtons()):
            self._open()

    def _open(self) -> None:
        session, row = self.session, self.table.current
        if row and isinstance(row.subject, Character):
            session.select(row.subject.id)
        elif row and isinstance(row.subject, Item) and session.who:
            gear.item_form.edit_item(session, session.who, row.subject)
        elif row:
            self._fill_menu(menu := passing_menu(self.table))
            menu.popup(self.table.viewport().mapToGlobal(self.table.visualRect(self.table.currentIndex()).center()))

    def _fill_menu(self, menu: QMenu) -> None:
        session, who, row = self.session, self.session.who, self.table.current
        if who and row and isinstance(row.subject, Item):
            gear.item_menu.fill_item_menu(menu, session, who, row.subject)
        elif who and row and isinstance(row.subject, _Pack):
            for item in row.subject.items[:_MOST_IN_A_MENU]:
                gear.item_menu.fill_item_menu(menu.addMenu(literal(counted(item), 40)), session, who, item)
        elif who and row and isinstance(row.subject, Character):
            companion = who if who.belongs_to else row.subject
            add_item(menu, "Go to their page", self._open)
            add_item(menu, "End the bond", lambda: gear.companions.end_bond(session, companion))
