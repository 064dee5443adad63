"""Casts that need a word first: those that can do lasting harm, and those with options."""

from collections.abc import Callable

from tryllmagic.gui.forms.action_dialog import Form
from tryllmagic.gui.forms.dialog import Dialog
from tryllmagic.gui.forms.roll_dialog import RollDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, check
from tryllmagic.gui.widgets.layout import across, evenly
from tryllmagic.gui.widgets.number_field import Number
from tryllmagic.gui.widgets.text import Label, caption, literal
from tryllmagic.rules.clock.resting import NextRound
from tryllmagic.rules.engine.refusal import Risk
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.casting import Cast
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.tryll.gems import most_toward
from tryllmagic.rules.tryll.greater import gems_for_shortfall
from tryllmagic.rules.words import count, listing

_WORDS = {
    "life_force": ("Cast {} from life force?", "Cast from &life force"),
    "overchannel": ("Overchannel to cast {}?", "Over&channel"),
}


def risky_cast(session: Session, action: Cast, risk: Risk) -> None:
    who, spell = session.campaign.character(action.who), library(session.campaign)[action.spell]
    assert who is not None
    price = magic_of(who).price(session.campaign, who, SpellWay(spell, action.reversed), action.gems, action.overrule)
    accepted = action.but(accept=risk)
    if risk == "feedback":
        _FeedbackDialog(session, accepted, spell, price.why, price.wait).start()
        return
    title, verb = _WORDS[risk]
    taps = gems_for_shortfall(who, spell) if risk == "life_force" else None
    title = "Cast {} with a gem, or from life force?" if taps else title
    dialog = RollDialog(
        session, title.format(SpellWay(spell, action.reversed).name), verb, lambda: [accepted], price.why, [who]
    )
    if taps:
        dialog.going_ahead = "pay with life force instead"
        sources = listing(f"{points} from {gem}" for gem, points in taps.items())
        safely = Button("Cast with a &gem", dialog.closing(lambda: session.do(action.but(gems=taps))), "primary")
        how = Label(f"With no risk: take {sources}.", tone="good", wrap=True)
        dialog.add(across(how, safely, grow=how), caption("Or from life force"))
    dialog.start()


class _FeedbackDialog(Form):
    """Burning out takes a tick and then a press, so that no double click or held key can do it."""

    def __init__(self, session: Session, action: Cast, spell: Spell, why: str, rounds: int) -> None:
        super().__init__(session, f"{spell.name} is still locked", "Burn out", lambda: [action], why, 520)
        self.sure = check("I &understand: cast it now, and burn out")
        self.add(Label("100%   No spell results, and no casting ever again.", "strong", "harm"), self.sure)
        self.watch(self.sure)
        self.add_button(
            f"&Wait {count(rounds, 'round')}", self.closing(lambda: session.do(*[NextRound()] * rounds)), left=True
        )
        self.caution()

    def foresee(self, scene: Scene | None) -> None:
        self.go.setEnabled(scene is not None and self.sure.isChecked())


def cast_with_options(session: Session, who: Character, way: SpellWay, proceed: Callable[[Cast], None]) -> None:
    """Exact points from each gem, a reversed or spoiled spell, or the table's own duration."""
    spell = way.spell
    gems = {
        gem.name: Number(f"From {gem.name}", 0, most_toward(gem, spell), 0)
        for gem in who.gems
        if gem.stored and "gems" in magic_of(who).features
    }
    reverse = spell.reversed_name
    backward, spoiled = (
        check(f"&Reversed: {literal(reverse)}" if reverse else "&Reversed", way.reversed),
        check("&Spoiled: paid for, with no effect"),
    )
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

    dialog = Dialog(session, f"Cast {spell.name}", f"It costs {magic_of(who).plain_cost(spell)}.", 480)
    fields = list(gems.values())
    each_row = 3 if all(len(name) <= 18 for name in gems) else 1
    dialog.add(
        *(evenly(*fields[at : at + each_row]) for at in range(0, len(fields), each_row)),
        evenly(lasts),
        backward,
        spoiled,
    )
    backward.setVisible(spell.reversible)
    dialog.add_button("Cast", dialog.closing(lambda: proceed(action())), "primary")
    dialog.start(fields[0] if fields else lasts)
