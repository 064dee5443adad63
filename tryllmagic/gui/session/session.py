"""What all panes and dialogs share: the campaign, who is in view, and the way to act."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tryllmagic.gui.session.document import Document
from tryllmagic.gui.widgets.fields import RANDOM
from tryllmagic.gui.widgets.keys import HIDE_KEY, spelled
from tryllmagic.gui.widgets.notice_bar import Notice, Offer
from tryllmagic.gui.widgets.text import short
from tryllmagic.rules.engine.odds import refusal_of
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import Tone
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.encounter import Prepared
from tryllmagic.rules.model.journal import Entry
from tryllmagic.rules.views.secrets import Glimpse, has_secrets, public_lines
from tryllmagic.rules.words import count

if TYPE_CHECKING:
    from tryllmagic.rules.effects.aim import Aim
    from tryllmagic.rules.views.players_view import PlayersView

SHOW_SECRETS = spelled(f"Show secrets first ({HIDE_KEY}).")
_STATES_KEPT = 5


class Lines:
    """The journal as far as it may be shown. Two are equal if they give the same lines for certain."""

    def __init__(self, whole: Campaign, hiding: bool) -> None:
        self._whole, self._hiding = whole, hiding

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lines) and other._whole is self._whole and other._hiding == self._hiding

    def newest_first(self) -> Iterator[Entry]:
        lines = reversed(self._whole.journal)
        return public_lines(self._whole, lines) if self._hiding else lines


class State:
    campaign: Campaign  # holding it stops its id from being reused

    def __init__(self, *_what_it_stands_for: object) -> None:
        self.worked_out: dict[Hashable, tuple[object, object]] = {}  # by `per_state`


def overruled(steps: Sequence[Action]) -> list[Action]:
    return [step.but(overrule=True) for step in steps]


class Session(QObject):
    changed = Signal()  # the campaign, the selection, or the hiding of secrets
    noticed = Signal(object)  # a Notice, or None to take it away
    typed = Signal(str)  # a key pressed in a list, for the field that it belongs in
    aiming = Signal(object, bool)  # a Draft for the aiming panel, and whether the keys go to it

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        self.document = Document(self, window.property(RANDOM) or Random())  # a draft rolls the window's dice
        window.setProperty(RANDOM, self.document.random)
        self.hiding = False
        self.tapping: str | None = None  # the id of the gem that is to pay for the next cast
        self.aim_ahead: Aim | None = None  # what the panel is to open with, after the cast that is under way
        self._current: str | None = None
        self._preparing: str | None = None
        self._selected: tuple[str, ...] = ()
        self._opened, self._opened_solo = self.document.history, False
        self._roster: tuple[Character, ...] = ()
        self._state = lru_cache(_STATES_KEPT)(State)  # those that are foreseen must not push out the one in view
        self.document.changed.connect(self._campaign_changed)

    @property
    def state(self) -> State:
        """The same object for as long as the campaign, and how it is shown, are the same."""
        campaign = self.document.campaign
        state = self._state(id(campaign), self.hiding, self._preparing, self._opened_solo, self.tapping)
        state.campaign = campaign
        return state

    @contextmanager
    def supposing(self, campaign: Campaign, current: str) -> Iterator[None]:
        """For working out ahead what would then be shown. Nobody is told, and no event may be handled meanwhile."""
        history = self.document.history
        was = history.now, self._current, self._selected, self.tapping
        history.now, self._current, self._selected, self.tapping = campaign, current, (current,), None
        try:
            yield
        finally:
            history.now, self._current, self._selected, self.tapping = was

    @property
    def campaign(self) -> Campaign:
        """While secrets are hidden, only what players may see: no pane or dialog is given more."""
        return self._players_view().campaign if self.hiding else self.document.campaign

    def _players_view(self) -> "PlayersView":
        from tryllmagic.rules.views.players_view import players_view  # late

        return players_view(self.document.campaign)

    def glimpse(self, who: Character) -> Glimpse | None:
        """What there is to show of an NPC while secrets are hidden."""
        return self._players_view().glimpses.get(who.id) if self.hiding else None

    @property
    def lines(self) -> Lines:
        return Lines(self.document.campaign, self.hiding)

    def readable(self, lines: Iterator[Entry]) -> Iterator[Entry]:
        return public_lines(self.document.campaign, lines) if self.hiding else lines

    @property
    def front(self) -> QWidget:
        """What a new dialog should stand over."""
        modal = QApplication.activeModalWidget()
        return modal if modal and modal.isVisible() else self.window

    @property
    def is_open(self) -> bool:
        return self.document.saver is not None

    @property
    def current(self) -> Character | None:
        return self.campaign.character(self._current)

    @property
    def who(self) -> Character | None:
        """The current character, as far as they may be shown."""
        return (current := self.current) and self.shown(current)

    @property
    def behind_curtain(self) -> bool:
        """The current character is an NPC, and secrets are hidden."""
        return self._current is not None and self.who is None

    @property
    def selected(self) -> list[Character]:
        return [who for each in self._selected if (who := self.campaign.character(each))]

    @property
    def solo(self) -> bool:
        """A player with one sheet, who needs none of the DM's machinery. A DM's first character is not that."""
        return self._opened_solo and self._one_player()

    @property
    def offers_secrets(self) -> bool:
        """Whether to ask if a printout or an export should hold them."""
        return not self.hiding and (not self.solo or has_secrets(self.campaign))

    def _one_player(self) -> bool:
        everyone = [who for who in self.document.campaign.characters if not who.belongs_to]
        return len(everyone) == 1 and everyone[0].player

    def show_dm_tools(self) -> None:
        self._opened_solo = False
        self.changed.emit()

    def shown(self, who: Character) -> Character | None:
        return who if not self.hiding or self.campaign.with_players(who) else None

    def as_now(self, who: Character) -> Character:
        """Or as they were, if they have gone."""
        return self.campaign.character(who.id) or who

    def on_stage(self) -> Sequence[Character]:
        """While an encounter is being prepared, its foes."""
        if prepared := self.prepared:
            return [who for who in map(self.campaign.character, prepared.foes) if who]
        return self.campaign.on_stage()

    def has_company(self, who: Character) -> bool:
        return any(each.id != who.id for each in self.on_stage())

    @property
    def prepared(self) -> Prepared | None:
        """The encounter that is being prepared."""
        return next((each for each in self.campaign.prepared if each.name == self._preparing), None)

    @property
    def fighting(self) -> bool:
        """The window shows a fight: one is running, and the DM is not preparing another."""
        return self.campaign.encounter is not None and self.prepared is None

    def prepare(self, name: str | None) -> None:
        """Turn to a prepared encounter, or back to the roster."""
        self._preparing = name
        here = [who.id for who in self.on_stage()]
        if self._current not in here:
            self._current, self._selected = (here[0], (here[0],)) if here else (None, ())
        self.changed.emit()

    def select(self, current: str | None, selected: Sequence[str] = (), anew: bool = False) -> None:
        chosen = tuple(selected) or ((current,) if current else ())
        if anew or (current, chosen) != (self._current, self._selected):
            self._current, self._selected, self.tapping = current, chosen, None
            if (prepared := self.prepared) and current not in prepared.foes:
                self._preparing = None
            self.changed.emit()

    def pick(self, current: Character | None, chosen: Sequence[Character]) -> None:
        """Follow a list, in which the current row need not be among those selected."""
        if ids := [who.id for who in chosen]:
            self.select(current.id if current and current.id in ids else ids[0], ids)

    def hide_secrets(self, hiding: bool) -> None:
        self.hiding = hiding
        self.noticed.emit(None)
        self.changed.emit()

    def tap(self, gem_id: str | None) -> None:
        self.tapping = gem_id
        self.changed.emit()

    def _campaign_changed(self) -> None:
        if opened := self._opened is not self.document.history:
            self._opened, self._opened_solo, self._preparing = self.document.history, self._one_player(), None
        whole = self.document.campaign
        if whole.character(self._current) is None:
            # The next in the roster takes the place of someone who has gone.
            was = next((at for at, who in enumerate(self._roster) if who.id == self._current), 0)
            others = self.on_stage() or (() if self.prepared else whole.characters)
            above = {who.id for who in self._roster[:was]}
            self._current = others[min(sum(who.id in above for who in others), len(others) - 1)].id if others else None
            if opened and (fight := self.campaign.encounter) and fight.turn:
                self._current = fight.turn
            self._selected = (self._current,) if self._current else ()
        self._roster, self.tapping = whole.characters, None
        self.noticed.emit(None)
        self.changed.emit()

    def play(self, steps: Sequence[Action], rolls: dict[str, int] | None = None) -> None:
        """Raises a Refusal."""
        with self._discreetly(steps):
            self.document.play(steps, rolls)

    def add_to_last(self, steps: Sequence[Action], anew: bool = False) -> None:
        """Raises a Refusal."""
        with self._discreetly(steps):
            self.document.add_to_last(steps, anew)

    @contextmanager
    def _discreetly(self, steps: Sequence[Action]) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            # A reason may quote an NPC, so it is given only if what players may see leads to it too.
            if self.hiding and str(refusal_of(self.campaign, *steps)) != refusal.reason:
                raise Refusal(SHOW_SECRETS) from None
            raise

    def do(self, *steps: Action) -> bool:
        """Play, or say why not and offer the DM the last word."""
        try:
            self.play(steps)
        except Refusal as refusal:
            self.refuse(refusal, lambda: self.do(*overruled(steps)))
            return False
        return True

    def undo(self) -> None:
        """And say what, since its line has left the journal."""
        if self.tapping:  # which is no action, but was the last thing done
            self.tap(None)
            self.tell("Undone: the next cast is paid from the pool.")
            return
        past = self.document.history.past
        lines = past[-1].lines if past else ()
        self.document.undo()
        if lines and not self.hiding:
            more = f" And {count(len(lines) - 1, 'more line')}." if lines[1:] else ""
            self.tell(f"Undone: {short(lines[0]['text'], 160)}{more}")

    def refuse(self, refusal: Refusal, overrule: Callable[[], object] | None = None, *offers: Offer) -> None:
        last_word = [("&Overrule", overrule)] if refusal.overrulable and overrule else []
        self.tell(refusal.reason, "warn", *offers, *last_word)

    def tell(self, text: str, tone: Tone = "plain", *offers: Offer) -> None:
        self.noticed.emit(Notice(text, tone, offers))
