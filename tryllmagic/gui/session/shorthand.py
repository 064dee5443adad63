"""Changes typed as -7, +3 or =20."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tryllmagic.gui.session.session import SHOW_SECRETS, Session
from tryllmagic.gui.widgets.notice_bar import Notice
from tryllmagic.rules.character.hit_points import Damage, Heal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.base import MAX_HP
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.roster.editing import Set
from tryllmagic.rules.spells.casting import Grant

HINT = "−7, +3 or =20"
MEANS = "Type a sign and a whole number: -7 takes 7 away, +3 gives 3, and =20 makes it 20."
SIGNS = "-+=−"


class Change(NamedTuple):
    sign: str
    amount: int

    def applied_to(self, figure: int) -> int:
        return {"=": self.amount, "+": figure + self.amount, "-": figure - self.amount}[self.sign]


def parse(text: str) -> Change | None:
    match = re.fullmatch(r"([-+]|=-?)(\d{1,5})", "".join(text.replace("−", "-").split()), re.ASCII)
    return match and Change(match[1][0], -int(match[2]) if match[1] == "=-" else int(match[2]))


def to_hp(_campaign: Campaign, who: Character, change: Change) -> Action:
    sign, amount = change
    if sign == "=":
        return Set(who=who.id, hp=amount)
    return (Damage if sign == "-" else Heal)(who=who.id, amount=amount)


def to_pool(campaign: Campaign, who: Character, change: Change) -> Action:
    sign, amount = change
    if sign == "+" and amount:
        return Grant(who=who.id, points=amount)
    pool = magic_of(who).pool(campaign, who)
    return Set(who=who.id, points=max(-MAX_HP, change.applied_to(pool.points if pool else 0)))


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
    change = parse(text)
    if not all(map(session.shown, people)):  # a refusal would quote their figures
        session.tell(SHOW_SECRETS, "warn")
    elif understood(session, text) and change:
        session.do(*(to(session.campaign, who, change) for who in people))
    return change is not None
