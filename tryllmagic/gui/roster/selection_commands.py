"""What those commands do that have no dialog of their own to do it."""

from PySide6.QtGui import QGuiApplication

from tryllmagic.gui.session.session import Desk
from tryllmagic.rules.roster.adding import Duplicate
from tryllmagic.rules.roster.editing import Set


def copy_stat_blocks(desk: Desk, markdown: bool) -> None:
    from tryllmagic.printing.stat_block import (
        as_markdown,  # late: start-up does not need it
        as_text,  # late: start-up does not need it
    )

    write = as_markdown if markdown else as_text
    blocks = [write(desk.campaign, who) for who in desk.selected if desk.shown(who)]
    QGuiApplication.clipboard().setText("\n\n".join(blocks))
    desk.tell("Copied, without secrets.", "good")


def put_away(desk: Desk) -> None:
    away = not all(who.away for who in desk.selected)
    if desk.do(*(Set(who=who.id, away=away) for who in desk.selected)) and away and desk.on_stage():
        desk.select(desk.on_stage()[0].id)


def duplicate(desk: Desk) -> None:
    if desk.do(*(Duplicate(who=who.id) for who in desk.selected)):
        desk.select(desk.campaign.characters[-1].id)


def reveal(desk: Desk) -> None:
    npcs = [who for who in desk.selected if not who.player]
    hide = all(who.visibility == "revealed" for who in npcs)
    desk.do(*(Set(who=who.id, visibility="hidden" if hide else "revealed") for who in npcs))
