"""Changes typed as -7, +3 or =20, or with dice: -2d6; and the fields that tell them from names."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tryllmagic.gui.session.session import SHOW_SECRETS, Session
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.gui.widgets.notice_bar import Notice
from tryllmagic.rules.engine.dice import TableDice
from tryllmagic.rules.engine.dice_text import DiceSum, read_dice
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_HP, MAX_LINE
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character

HINT = "−7, +3 or =20"
MEANS = "Type a sign and a whole number, or dice: -7 takes 7 away, +1d8+1 rolls and gives that, and =20 makes it 20."
SIGNS = "-+=−"
LONGEST = 40


class _PassingField(QuickField):
    """A first key that is plainly meant for another field of the page goes there, if that is in view."""

    def __init__(self, session: Session, name: str, hint: str, most: int = MAX_LINE) -> None:
        super().__init__(name, hint=hint, most=most)
        self._session = session

    def passes(self, key: str) -> bool:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        first = event.text() and not self.text() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if first and self.passes(event.text()):
            self._session.typed.emit(event.text())
            if not self.hasFocus():
                return
        super().keyPressEvent(event)


class NameField(_PassingField):
    """For a spell or a target. A sign begins a change to hit points instead."""

    def passes(self, key: str) -> bool:
        return key in SIGNS


class ChangeField(_PassingField):
    """For hit points or a pool. A letter begins a spell or a target instead."""

    def passes(self, key: str) -> bool:
        return key.isalpha()


class Change(NamedTuple):
    sign: str
    amount: int

    def applied_to(self, figure: int) -> int:
        return {"=": self.amount, "+": figure + self.amount, "-": figure - self.amount}[self.sign]


class Typed(NamedTuple):
    """A change whose dice are not rolled yet. The sign is for their whole sum: -2d6+1 takes 3 to 13 away."""

    sign: str
    dice: DiceSum

    def at(self, total: int) -> Change:
        return Change(self.sign, total if self.sign == "=" else max(0, total))


def amount_in(text: str, most: int) -> DiceSum | None:
    """One number, or dice. "7+3" is more likely a slip than a sum."""
    dice = read_dice(text)
    whole = dice and (dice.dice or text.strip().lstrip("-−").isdecimal())
    return dice if dice and whole and max(dice.most, -dice.least) <= most else None


def as_percentile(text: str) -> str:
    """Percentile dice show 00 for 100."""
    return "100" if text == "00" else text


def in_a_box(text: str) -> int:
    """What the table's dice showed. Raises a Refusal."""
    if not (text.isascii() and text.isdigit() and len(text) < 8 and int(text) <= MAX_HP):
        raise Refusal(f"“{text[:12]}” is not a number that dice can give. Leave the box empty to have it rolled.")
    return int(text)


def parse(text: str) -> Typed | None:
    bare = "".join(text.replace("−", "-").split())
    sign, dice = bare[:1], amount_in(bare[1:], MAX_HP - 1)
    return Typed(sign, dice) if dice and sign in SIGNS and (sign == "=" or bare[1] not in SIGNS) else None


def roll(session: Session, dice: DiceSum) -> tuple[int, list[Action]]:
    """The total, and the step that tells the journal of it if any die was rolled."""
    total = dice.roll(TableDice(session.document.random), "Dice")
    from tryllmagic.rules.character.rolls.any_dice import RollDice  # late: start-up does not need it

    return total, [RollDice(dice=str(dice), total=total, shared=session.hiding)] if dice.dice else []


def setting(who: Character, **fields: object) -> Action:
    from tryllmagic.rules.roster.editing import Set  # late: start-up does not need it

    return Set.model_validate({"who": who.id, **fields})


def to_hp(_campaign: Campaign, who: Character, change: Change) -> Action:
    from tryllmagic.rules.character.wounds.hit_points import Damage, Heal  # late

    sign, amount = change
    if sign == "=":
        return setting(who, hp=amount)
    return (Damage if sign == "-" else Heal)(who=who.id, amount=amount)


def to_pool(campaign: Campaign, who: Character, change: Change) -> Action:
    from tryllmagic.rules.spells.receiving import Grant  # late

    sign, amount = change
    if sign == "+" and amount:
        return Grant(who=who.id, points=amount)
    pool = magic_of(who).pool(campaign, who)
    return setting(who, points=max(-MAX_HP, change.applied_to(pool.points if pool else 0)))


def understood(session: Session, text: str) -> bool:
    """If not, the user is told how to put it. Nothing typed needs no telling."""
    wrong = bool(text.strip()) and parse(text) is None
    if wrong:
        session.noticed.emit(Notice(MEANS, "warn", about_typing=True))
    return not wrong


def apply(
    session: Session, people: Sequence[Character], text: str, to: Callable[[Campaign, Character, Change], Action]
) -> bool:
    """False if the text is not understood."""
    typed = parse(text)
    if not all(map(session.shown, people)):  # a refusal would quote their figures
        session.tell(SHOW_SECRETS, "warn")
    elif understood(session, text) and typed and people:
        total, told = roll(session, typed.dice)
        session.do(*told, *(to(session.campaign, who, typed.at(total)) for who in people))
    return typed is not None
