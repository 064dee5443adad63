"""The gems that the current character carries."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from tryllmagic.gui import tryll
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.pane import Pane
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import paint
from tryllmagic.gui.widgets.buttons import Button, MenuButton, add_item
from tryllmagic.gui.widgets.layout import STRETCH, across, down, holding
from tryllmagic.gui.widgets.table.model import Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import caption
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character, Gem
from tryllmagic.rules.tryll.charging import ChargeGem, charging_rule
from tryllmagic.rules.tryll.gems import why_no_tap, worth

_ROW = 46


def _remarks(gem: Gem) -> str:
    material = "" if gem.material in gem.name.lower() else gem.material
    parts = [
        "dust" * gem.destroyed,
        material,
        gem.set_in and f"in {gem.set_in}",
        worth(gem) if gem.value else "",
    ]
    return " · ".join(filter(None, parts)) or "loose"


def _paint(painter: QPainter, area: QRect, look: tuple[Gem, bool]) -> int:
    gem, tapped = look
    paint.gem(painter, QRectF(area.x(), area.center().y() - px(11), px(24), px(23)), gem.material, gem.destroyed)
    line = QRect(area.x() + px(34), area.y() + px(4), area.width() - px(34), px(19))
    charge = "" if gem.destroyed else f"{'pays next · ' * tapped}{gem.stored}/{gem.capacity}"
    used = paint.words(painter, line, charge, "magic" if tapped else "plain", right=True)
    tone = "muted" if gem.destroyed else "plain"
    added = paint.paragraph(painter, line.adjusted(0, 0, -used - 8, 0), gem.name, tone, bold=True)
    line.translate(0, px(18) + added)
    dots = 0 if gem.destroyed else min(px(12) * gem.capacity, line.width() * 2 // 5)
    if dots:
        paint.pips(painter, line.adjusted(line.width() - dots, 0, 2, 0), gem.stored, 0, gem.capacity, right=True)
    return added + paint.paragraph(painter, line.adjusted(0, 0, -dots - 4, 0), _remarks(gem), "muted", "small")


@per_state
def _why_no_charge(session: Session, who: Character, gem_id: str) -> Refusal | None:
    # Not validated: building the validator would slow the start.
    return refusal_of(session.campaign, ChargeGem.model_construct(who=who.id, gem=gem_id, points=1, advance=False))


class Gems(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Gems")
        spoken = Column[Gem]("Gem", lambda gem: f"{gem.name}: {gem.stored} of {gem.capacity}, {_remarks(gem)}")
        self.table = Table[Gem](
            "Gems", [spoken], lambda gem: gem.id, card=_paint, look=self._look, row_height=_ROW, parent=self.inside
        )
        self.table.empty = "None yet. A gem keeps manna for when the pool runs dry."
        self.table.setMinimumHeight(self.table.usual_height())
        self.table.fill_menu = self._fill_more
        self.add = Button("", lambda: tryll.gems.add_gem(session, session.who) if session.who else None)
        self.charge, self.tap = Button("Charge…", lambda: self.act(tryll.gems.charge)), Button("Tap", self.tap_gem)
        self.give, self.more = Button("", lambda: self.act(tryll.gems.choose_receiver)), MenuButton("", self._fill_more)
        self.add.small().with_icon("plus", "Add a gem")
        self.give.small().with_icon("gift", "Give it to someone")
        self.more.small().with_icon("ellipsis", "More")
        self._buttons = holding(across(self.charge.small(), self.tap.small(), self.give, self.more, space=3))
        self.furnish(across(caption("Gems"), STRETCH, self._buttons, self.add, space=3), down(self.table), pad=6)
        self.table.picked.connect(self._show_chosen)
        self.table.chosen.connect(lambda: self.act(tryll.gems.edit_gem))
        self.table.typed.connect(session.typed)

    def applies(self) -> bool:
        who = self.session.who
        return who is not None and (bool(who.gems) or ("gems" in magic_of(who).features and not self.session.fighting))

    def wanted_height(self) -> int:
        gems = self.session.who.gems if self.session.who else ()
        rows = self.table.verticalHeader().length() if self.table.rows.rows is gems else 0
        return px(34) + 14 + max(rows, px(_ROW) * max(1, len(gems)))

    def first_stop(self) -> QWidget:
        return self.table

    def refresh(self) -> None:
        who = self.session.who
        if who:
            self.table.show_rows(who.gems, made_from=self.session.state)
            self._show_chosen()

    def foresee(self) -> None:
        if (who := self.session.who) and who.gems:
            self.table.foresee(who.gems, self.session.state)
            _why_no_charge(self.session, who, who.gems[0].id)

    def act(self, run: Callable[[Session, Character, Gem], object]) -> None:
        """Do something with the highlighted gem."""
        if self.session.who and self.session.who.gems:
            self.refresh()
            run(self.session, self.session.who, self.table.current or self.session.who.gems[0])

    def _show_chosen(self) -> None:
        who, gem, campaign = self.session.who, self.table.current, self.session.campaign
        self._buttons.setVisible(gem is not None)
        self.give.setHidden(self.session.solo)
        if who and gem:
            refusal = _why_no_charge(self.session, who, gem.id)
            self.charge.show_as(
                look="refused" if refusal else "", why=refusal.reason if refusal else charging_rule(campaign.rules)
            )
            why = why_no_tap(who, gem)
            self.tap.show_as(
                look="refused" if why else "primary" if gem.id == self.session.tapping else "",
                why=why or "Pay for the next cast from this gem first.",
            )

    def tap_gem(self) -> None:
        self.refresh()
        who, gem = self.session.who, self.table.current
        if who and gem and (why := why_no_tap(who, gem)):
            self.session.tell(why, "warn")
        elif gem:
            self.session.tap(None if gem.id == self.session.tapping else gem.id)
            self.session.typed.emit("")

    def _fill_more(self, menu: QMenu) -> None:
        from tryllmagic.rules.tryll.gem_changes import EditGem, RemoveGem  # late

        session, who, gem = self.session, self.session.who, self.table.current
        if who and gem:
            add_item(menu, "Set in an item, rename or revalue…", lambda: tryll.gems.edit_gem(session, who, gem))
            if not gem.destroyed:
                add_item(menu, "Crush to dust", lambda: session.do(EditGem(who=who.id, gem=gem.id, destroyed=True)))
            add_item(menu, "Remove: sold or lost", lambda: session.do(RemoveGem(who=who.id, gem=gem.id)))

    def _look(self, gem: Gem) -> tuple[Gem, bool]:
        return gem, gem.id == self.session.tapping
