"""Acts that can do lasting harm, with their price shown first."""

from collections.abc import Callable

from tryllmagic.gui.desk import SHOW_SECRETS, Desk
from tryllmagic.gui.dialogs.base import ActionDialog, Dialog, Form
from tryllmagic.gui.dialogs.roll import RollDialog
from tryllmagic.gui.models.rows import Cell, Column
from tryllmagic.gui.widgets.controls import STRETCH, Number, across, check, evenly
from tryllmagic.gui.widgets.table import Table
from tryllmagic.gui.widgets.text import Label, literal, short
from tryllmagic.rules.actions.clock import NextRound
from tryllmagic.rules.actions.encounter import Declare
from tryllmagic.rules.actions.spells import Cast, Forget, Memorize
from tryllmagic.rules.kinds import magic_of
from tryllmagic.rules.library import in_order, library
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.odds import refusal_of
from tryllmagic.rules.refusal import Risk
from tryllmagic.rules.scene import Action, Scene
from tryllmagic.rules.tryll.draining import Drain, Drained, draining_rule
from tryllmagic.rules.tryll.greater import gems_for_shortfall
from tryllmagic.rules.words import count, listing

_WORDS = {
    "life_force": ("Cast {} from life force?", "Cast from &life force"),
    "overchannel": ("Overchannel to cast {}?", "Over&channel"),
}


def risky_cast(desk: Desk, action: Cast, risk: Risk) -> None:
    who, spell = desk.campaign.character(action.who), library(desk.campaign)[action.spell]
    assert who is not None
    price = magic_of(who).price(desk.campaign, who, spell, action.gems)
    accepted = action.but(accept=risk)
    if risk == "feedback":
        _FeedbackDialog(desk, accepted, spell, price.why, price.wait).start()
        return
    title, verb = _WORDS[risk]
    dialog = RollDialog(desk, title.format(spell.name), verb, lambda: [accepted], price.why, [who])
    if risk == "life_force" and (taps := gems_for_shortfall(who, spell)):

        def tap() -> None:
            dialog.accept()
            desk.do(action.but(gems=taps))

        source = literal(next(iter(taps)), 16) if len(taps) == 1 else "gems"
        offer = dialog.add_button(f"&Tap {source} for {sum(taps.values())}", tap, left=True)
        offer.show_as(why=f"No risk: {listing(f'{points} from {gem}' for gem, points in taps.items())}.")
    dialog.start()


class _FeedbackDialog(Form):
    """Burning out takes a tick and then a press, so that no double click or held key can do it."""

    def __init__(self, desk: Desk, action: Cast, spell: Spell, why: str, rounds: int) -> None:
        super().__init__(desk, f"{spell.name} is still locked", "Burn out", lambda: [action], why, 520)
        self.sure = check("I &understand: cast it now, and burn out")
        self.add(Label("100%   No spell results, and no casting ever again.", "strong", "harm"), self.sure)
        self.watch(self.sure)
        self.add_button(f"&Wait {count(rounds, 'round')}", lambda: self._wait(rounds), left=True)
        self.go.show_as(look="danger")
        self.cancel.show_as(look="primary")
        self.default = self.cancel

    def _wait(self, rounds: int) -> None:
        self.accept()
        self.desk.do(*[NextRound()] * rounds)

    def foresee(self, scene: Scene | None) -> None:
        self.go.setEnabled(scene is not None and self.sure.isChecked())


def could_swap(desk: Desk, who: Character, spell: Spell) -> bool:
    """Whether forgetting other spells would make room."""
    others = [Forget(who=who.id, spell=each) for each in magic_of(who).memorized(who) if each != spell.id]
    return bool(others) and not refusal_of(desk.campaign, *others, Memorize(who=who.id, spell=spell.id))


class _SwapDialog(ActionDialog):
    def __init__(self, desk: Desk, who: Character, spell: Spell) -> None:
        super().__init__(desk, f"Make room for {spell.name}", "Swap", "Tick what to forget.", 480, 420)
        self._who, self._spell, self._ticked = who, spell, set[int]()
        held = sorted((library(desk.campaign)[each] for each in magic_of(who).memorized(who)), key=in_order)
        by_slot = "points" not in magic_of(who).features
        self._held = list(enumerate(s for s in held if s is not spell and (s.level == spell.level or not by_slot)))
        self.table = Table[tuple[int, Spell]](
            "Spells in memory",
            [
                Column("Forget", lambda row: Cell(row[1].name, ticked=row[0] in self._ticked), tick=self._tick),
                Column("Level", lambda row: str(row[1].level), 70),
            ],
            lambda row: row[0],
            takes_enter=False,
        )
        self.table.show_rows(self._held)
        self.add(self.table, grow=self.table)

    def _tick(self, row: tuple[int, Spell], _ticked: bool) -> None:
        self._ticked ^= {row[0]}
        self.table.show_rows(self._held)
        self.refresh()

    def steps(self) -> list[Action]:
        forgetting = [Forget(who=self._who.id, spell=spell.id) for at, spell in self._held if at in self._ticked]
        return [*forgetting, Memorize(who=self._who.id, spell=self._spell.id)]


def swap(desk: Desk, who: Character, spell: Spell) -> None:
    dialog = _SwapDialog(desk, who, spell)
    dialog.start(dialog.table)


def cast_with_options(desk: Desk, who: Character, spell: Spell, proceed: Callable[[Cast], None]) -> None:
    """Exact points from each gem, a reversed or spoiled spell, or the table's own duration."""
    gems = {
        gem.name: Number(f"From {short(gem.name, 18)}", 0, min(gem.stored, spell.level), 0)
        for gem in who.gems
        if gem.stored and "gems" in magic_of(who).features
    }
    backward, spoiled = check("&Reversed"), check("&Spoiled: paid for, with no effect")
    lasts = Number("Lasts, if the table rolled it", -1, 99_999, -1, " rounds")
    lasts.setSpecialValueText("As the spell says")

    def action() -> Cast:
        return Cast(
            who=who.id,
            spell=spell.id,
            gems={name: field.value() for name, field in gems.items() if field.value()},
            reversed=backward.isChecked(),
            spoiled=spoiled.isChecked(),
            minutes=None if lasts.value() < 0 else lasts.value(),
        )

    def go() -> None:
        dialog.accept()
        proceed(action())

    dialog = Dialog(desk, f"Cast {spell.name}", f"It costs {magic_of(who).plain_cost(spell)}.", 480)
    fields = list(gems.values())
    dialog.add(*(evenly(*fields[at : at + 3]) for at in range(0, len(fields), 3)), evenly(lasts), backward, spoiled)
    backward.setVisible(spell.reversible)
    dialog.add_button("Cast", go, "primary")
    dialog.start(fields[0] if fields else lasts)


def drain(desk: Desk, action: Drain) -> None:
    who, victim = desk.campaign.character(action.who), desk.campaign.character(action.target)
    if who is None or victim is None:
        desk.do(action)  # for its refusal
        return
    if not desk.shown(victim):
        desk.tell(SHOW_SECRETS, "warn")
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
    dialog.add(across(Label("Distance"), yards, touch, interrupted, STRETCH))
    dialog.watch(yards, touch, interrupted)
    touch.toggled.connect(yards.setDisabled)
    yards.setDisabled(action.touch)
    encounter = desk.campaign.encounter
    if encounter and (combatant := encounter.combatant(who.id)) and not combatant.declared:

        def declare() -> None:
            dialog.accept()
            desk.do(Declare(who=who.id, target=victim.id, yards=steps()[0].yards, touch=touch.isChecked()))

        dialog.add_button("D&eclare for later", declare, left=True)
    dialog.start()


def was_drained(desk: Desk, who: Character) -> None:
    amount = Number("Hit points drained", 1, 9999, 1)
    about = "For a derani whose sheet is elsewhere. The DM tells you how many hit points it took."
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
