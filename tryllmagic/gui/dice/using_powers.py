"""Using an innate power. Only one that heals has anything to ask."""

from tryllmagic.gui.forms.action_dialog import Form
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.layout import evenly
from tryllmagic.gui.widgets.text import short
from tryllmagic.rules.character.powers import left_in_words
from tryllmagic.rules.items.using import UsePower
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Power
from tryllmagic.rules.words import capital, signed


def use(session: Session, who: Character, power: Power) -> None:
    action = UsePower(who=who.id, power=power.name)
    if not (power.does and power.does.heal):
        session.do(action)
        return
    people = [each for each in session.on_stage() if each.alive and session.shown(each)]
    options = {each.id: f"{short(each.name, 30)}, at {signed(each.hp)} of {each.max_hp}" for each in people}
    whom = Choice("Who is healed", options | {"": "Someone who is not listed"}, who.id)
    about = f"It heals {power.does.heal}. {capital(left_in_words(session.campaign, who, power))}."
    form = Form(
        session,
        f"{who.name}: {power.name}",
        "Heal",
        lambda: [action.but(targets=(whom.value,) if whom.value else ())],
        about,
        400,
    )
    form.add(evenly(whom))
    form.watch(whom)
    form.start(whom)
