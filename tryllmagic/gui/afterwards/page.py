"""One page for the defeated, the experience and the spoils."""

from PySide6.QtCore import QSignalBlocker

from tryllmagic.gui import character
from tryllmagic.gui.afterwards.finding import Finding
from tryllmagic.gui.afterwards.foes import Foes
from tryllmagic.gui.afterwards.things import Things
from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.layout import STRETCH, across, down, holding
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.text import Label, literal, note
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.afterwards import reckoning
from tryllmagic.rules.afterwards.settling import Settle, worth_of
from tryllmagic.rules.afterwards.spoils import all_spoils, spoils
from tryllmagic.rules.afterwards.taking import would_be_disguised
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.experience import bonus_left_out, rising, shares_cut
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MAX_AWARD
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.views.previews import after_award
from tryllmagic.rules.words import count, listing

_ROW, _HEAD = 25, 34
_MOST_ROWS = 16  # of foes and party together
_NARROW, _WIDE = 600, 1200
_LEAST_ROWS = 8  # beside spoils


def _height_for(rows: int) -> int:
    return 216 + 2 * _HEAD + _ROW * rows


class Afterwards(ActionDialog):
    when_hiding = "waits"

    def __init__(self, session: Session) -> None:
        campaign = session.campaign
        lots = all_spoils(campaign, reckoning.others(campaign))
        super().__init__(session, "Afterwards", "Done", " ", _WIDE if lots else _NARROW)
        self.foes, self.things = Foes(session, self.refresh), Things(session, self.refresh)
        self.finding = Finding(session)
        self.sharing = {who.id for who in reckoning.usual_sharers(campaign)}
        self._seen = campaign
        self._worth, self._extra = 0, 0  # the DM's change to the award outlasts a change of ticks
        self.award = Number("Experience to split", 0, MAX_AWARD, 0)
        self.award.setFixedWidth(px(120))
        self.each = Label(role="strong", tone="good")
        columns = [
            Column[Character]("Shared by", self._name, tick=self._tick),
            Column[Character]("Gains", self._gain, 76),
            Column[Character]("Then", self._then, 224),
        ]
        self.party = Table("Who shares", columns, lambda who: who.id, takes_enter=False)
        self.unidentified = check(
            "Magic arrives &unidentified", why="Players see it under a plain name, until you identify it."
        )
        self.left_out = note()
        self.loss = Label(tone="harm", wrap=True)
        self.cancel.show_as("Later", why="The Time menu opens this page again.   Esc")
        self._lay_out(len(lots))
        self.award.valueChanged.connect(self._award_typed)
        self.finding.added.connect(self._found)
        self.watch(self.award, self.unidentified)

    def _lay_out(self, lots: int) -> None:
        self.foes.renew()
        foes, party = len(self.foes.rows.rows), min(len(reckoning.party(self.session.campaign)), _MOST_ROWS // 2)
        party += 1  # a line may run on
        rows = min(_MOST_ROWS, max(foes + party, lots + 1, _LEAST_ROWS * (lots > 0)))
        self._height = _height_for(rows)
        award = across(Label("Experience to split", "strong"), self.award, self.each, STRETCH, space=10)
        left = down(self.foes, award, self.party, self.left_out, space=10)
        for at, share in ((0, _HEAD + _ROW * (rows - party)), (2, _HEAD + _ROW * party)):
            left.setStretch(at, share)
        right = down(self.things, self.finding, across(self.unidentified, STRETCH), grow=self.things)
        self._spoils = holding(right, lots > 0)
        self.add_button("Add &treasure", self._to_treasure, left=True)
        both = across(left, self._spoils, space=24)
        both.setStretch(0, 3)
        both.setStretch(1, 4)
        self.add(both, self.loss, grow=both)

    def _to_treasure(self) -> None:
        if self._spoils.isHidden():
            self._spoils.show()
            self.enlarge(_WIDE, max(self._height, _height_for(_LEAST_ROWS + 2)))
        self.finding.field.setFocus()

    def _found(self) -> None:
        self.refresh()
        self.things.setFocus()
        self.things.step(-len(self.things.rows.rows))

    def submit(self) -> None:
        """Treasure that is still being typed is listed first, so that it can be handed out."""
        self.finding.add() if self.finding.typing else super().submit()

    def resume(self) -> None:
        had, has = ({who.id for who in reckoning.still_to_count(e)} for e in (self._seen, self.session.campaign))
        self.foes.ticked = (self.foes.ticked - (had - has)) | (has - had)
        super().resume()

    def holds_work(self) -> bool:
        return len(self.things.takers) > 1 or bool(self.things.prices) or self.finding.typing

    def _sharers(self) -> list[Character]:
        return [who for who in reckoning.party(self.session.campaign) if who.id in self.sharing]

    def _share(self, who: Character) -> int:
        return reckoning.share_of(self.award.value(), self._sharers()) if who.id in self.sharing else 0

    def _name(self, who: Character) -> Cell:
        ticked = who.id in self.sharing
        return Cell(who.name, "plain" if ticked else "muted", bold=ticked, ticked=ticked)

    def _gain(self, who: Character) -> Cell:
        kept, share = after_award(self.session.campaign, who, self._share(who)).kept, self._share(who)
        why = f"A share of {share:,} counts as {kept:,} for {who.name}." * (kept != share)
        return Cell(f"{kept:,}" if kept else "", why=why)

    def _then(self, who: Character) -> Cell:
        _, standing, rises = after_award(self.session.campaign, who, self._share(who))
        if who.alive and is_monster(who):
            return Cell("")
        return Cell(standing, "good" if rises else "muted", bold=rises, icon="trending-up" * rises)

    def _tick(self, who: Character, _ticked: bool) -> None:
        self.sharing ^= {who.id}
        self.refresh()

    def _award_typed(self, award: int) -> None:
        self._extra = award - self._worth

    def adapt(self) -> None:
        campaign = self._seen = self.session.campaign
        self.foes.renew()
        beaten, sharers = self.foes.beaten(), self._sharers()
        if (worth := worth_of(campaign, beaten)) != self._worth:
            self._worth = worth
            with QSignalBlocker(self.award):
                self.award.setValue(min(MAX_AWARD, worth + self._extra))
        award = self.award.value()
        each = f"{reckoning.share_of(award, sharers):,} each, for {len(sharers)}" if award and sharers[1:] else ""
        self.each.show_text(each)
        gaining = sharers if award else []
        self.left_out.show_text(f"{shares_cut(gaining)} {bonus_left_out(campaign, gaining)}".strip())
        self.left_out.setVisible(bool(self.left_out.text()))
        self.party.show_rows(reckoning.party(campaign))
        self.things.splits_coins = bool(sharers)
        self.things.show_lots(all_spoils(campaign, self.foes.searched()))
        items = (lot.thing for lot in self.things.lots if isinstance(lot.thing, Item))
        self.unidentified.setVisible(any(map(would_be_disguised, items)))
        self._sum_up(beaten)

    def _sum_up(self, beaten: list[Character]) -> None:
        campaign = self.session.campaign
        counted = any(reckoning.is_counted(campaign, who) for row in self.foes.rows.rows for who in row)
        tally = f"{len(beaten):,} defeated, worth {self._worth:,} experience." if beaten else ""
        tally = tally or ("The experience has been awarded." if counted else "Nobody counts as defeated yet.")
        more = any(who.alive and who not in beaten for row in self.foes.rows.rows for who in row)
        self.about.show_text(tally + " Tick any who were overcome, fled or surrendered." * more)
        removed = [who for row in self.foes.rows.rows for who in row if self.foes.fate(who) == "removed"]
        searched, left = {who.id for who in self.foes.searched()}, {lot.key for lot in self.things.left_behind()}
        gone = {who.id for who in removed}
        lost = [lot for lot in self.things.lots if lot.key in left and any(e.owner in gone for e in lot.holdings)]
        lost += spoils(campaign, (who for who in removed if who.id not in searched))
        names = listing(dict.fromkeys("coins" if lot.sort == "coins" else lot.name[:40] for lot in lost), 5)
        self.loss.show_text(f"Removing {together(removed)} also removes {names}." if lost else "")
        self.loss.setVisible(bool(lost))

    def steps(self) -> list[Action]:
        foes = {who.id for row in self.foes.rows.rows for who in row}
        return [
            Settle(
                defeated=tuple(who.id for who in self.foes.beaten()),
                award=self.award.value(),
                among=tuple(who.id for who in self._sharers()),
                give=self.things.portions(),
                prices=self.things.priced(),
                unidentified=self.unidentified.isChecked(),
                fates={each: fate for each, fate in self.foes.fates.items() if each in foes},
            )
        ]

    def after(self) -> None:
        session, sharers = self.session, self._sharers() if self.award.value() else []
        if session.current and session.current.away and (party := reckoning.party(session.campaign)):
            session.select(party[0].id)
        if ready := [who for who in sharers if who.alive and rising(session.campaign, who)]:
            offer = f"&Level up {literal(ready[0].name, 24)}…", lambda: character.experience.level_up(session, ready[0])
            session.tell(f"{listing(who.name for who in ready)} may rise in level.", "good", offer)
        elif sharers:
            session.tell(f"{self.award.value():,} experience goes to {count(len(sharers), 'character')}.", "good")


def open_page(session: Session) -> None:
    if reckoning.has_page(session.campaign):
        page = Afterwards(session)
        first = page.things if all_spoils(session.campaign, page.foes.searched()) else page.foes
        page.start(first)
        page.party.clearSelection()
        (page.foes if first is page.things else page.things).clearSelection()
    else:
        session.tell("No fight has left any foes behind.", "warn")
