"""What those commands do that have no dialog of their own to do it."""

from PySide6.QtGui import QGuiApplication

from tryllmagic.gui.roster.arriving import arriving
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.character.wounds.hit_points import Wish
from tryllmagic.rules.roster.adding import Duplicate, Remove
from tryllmagic.rules.roster.editing import Set
from tryllmagic.rules.roster.revealing import Reveal


def copy_stat_blocks(session: Session, markdown: bool) -> None:
    from tryllmagic.printing.stat_block import as_markdown, as_text  # late: the other commands do not need it

    write = as_markdown if markdown else as_text
    blocks = [write(session.campaign, who) for who in session.selected if session.shown(who)]
    QGuiApplication.clipboard().setText("\n\n".join(blocks))
    session.tell("Copied, without secrets.", "good")


def put_away(session: Session) -> None:
    away = not all(who.away for who in session.selected)
    if session.do(*(Set(who=who.id, away=away) for who in session.selected)) and away and session.on_stage():
        session.select(session.on_stage()[0].id)


def duplicate(session: Session) -> None:
    if session.do(*arriving(session, *(Duplicate(who=who.id) for who in session.selected))):
        session.select(session.campaign.characters[-1].id)


def remove(session: Session) -> None:
    session.do(*(Remove(who=who.id) for who in session.selected))


def reveal(session: Session) -> None:
    npcs = [who for who in session.selected if not who.player]
    hide = all(who.in_sight for who in npcs)
    session.do(*(Set(who=who.id, visibility="hidden") if hide else Reveal(who=who.id) for who in npcs))


def wish(session: Session) -> None:
    session.do(*(Wish(who=who.id) for who in session.selected))
