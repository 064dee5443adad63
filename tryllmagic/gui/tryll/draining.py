"""Draining someone, and being drained."""

from tryllmagic.gui.forms.roll_dialog import RollDialog
from tryllmagic.gui.session.session import SHOW_SECRETS, Desk
from tryllmagic.gui.spells.casting import challenged
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Number
from tryllmagic.gui.widgets.layout import STRETCH, across
from tryllmagic.gui.widgets.text import Label
from tryllmagic.rules.encounter.turns import Declare
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.tryll.draining import Drain, Drained, can_drain, draining_rule, room_in_pool


def drain(desk: Desk, action: Drain) -> None:
    who, victim = desk.campaign.character(action.who), desk.campaign.character(action.target)
    if who is None or victim is None:
        desk.do(action)  # for its refusal
        return
    if not desk.shown(victim):
        desk.tell(SHOW_SECRETS, "warn")
        return
    if challenged(desk, action, lambda: drain(desk, action)):
        return
    yards = Number("Distance", 0, 9999, round(action.yards), " yd")
    touch, interrupted = check("&Touching", action.touch), check("&Interrupted by damage")

    def steps() -> list[Drain]:
        return [
            action.but(
                yards=0 if touch.isChecked() else yards.value(),
                touch=touch.isChecked(),
                interrupted=interrupted.isChecked(),
            )
        ]

    dialog = RollDialog(desk, f"Drain {victim.name}?", "&Drain", steps, draining_rule(who), [victim, who])
    if can_drain(who) and not room_in_pool(desk.campaign.rules, who):
        dialog.add(Label(f"{who.name}'s pool is full, so this gains no manna.", tone="warn", wrap=True))
    dialog.add(across(Label("Distance"), yards, touch, interrupted, STRETCH))
    dialog.watch(yards, touch, interrupted)
    touch.toggled.connect(yards.setDisabled)
    yards.setDisabled(action.touch)
    if (combatant := desk.campaign.combatant(who.id)) and not combatant.declared:

        def declare() -> None:
            desk.do(Declare(who=who.id, target=victim.id, yards=steps()[0].yards, touch=touch.isChecked()))

        dialog.add_button("D&eclare for later", dialog.closing(declare), left=True)
    dialog.start()


def was_drained(desk: Desk, who: Character) -> None:
    amount = Number("Hit points drained", 1, 9999, 1)
    about = "A derani is a caster who drains hit points for manna. Record here what the DM says one took from you."
    dialog = RollDialog(
        desk,
        f"{who.name} was drained",
        "&Record it",
        lambda: [Drained(who=who.id, amount=amount.value())],
        about,
        [who],
    )
    dialog.add(across(Label("Hit points drained"), amount, STRETCH))
    dialog.watch(amount)
    dialog.start(amount)
