"""Using an item or an innate power."""

from tryllmagic.gui.forms.roll_dialog import RollDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.engine.odds import Branch, rehearse
from tryllmagic.rules.items.uses import Use, innate_uses, price_of
from tryllmagic.rules.items.using import UseItem, UsePower, action_for
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Power
from tryllmagic.rules.words import capital


def as_played(who: Character, use: Use, aim: Aim | None) -> UseItem | UsePower:
    action = action_for(who, use).but(**aim.aiming() if aim else {})
    if aim is None and isinstance(action, UseItem):
        return action.but(unaimed=True)  # a potion then goes as a spell on oneself does
    return action


def use(session: Session, who: Character, use: Use, aim: Aim | None = None) -> None:
    """At once, unless it may fail. With no `aim` the panel follows, and takes the table's dice."""
    result = rehearse(session.campaign, action := as_played(who, use, aim))
    if isinstance(result, Branch) and result.chance < 1:
        why = price_of(session.campaign, who, use).why
        about = f"{capital(why)}. " * bool(why) + "The spell leaves the scroll, whether it works or not."
        RollDialog(session, f"{who.name} reads {use.name}", "Read it", lambda: [action], about).start()
    elif session.do(action) and aim is None and use.does.on != "self":
        _tell_cost(session)


def _tell_cost(session: Session) -> None:
    """No meter shows what is left of a wand or a power."""
    if lines := list(session.readable(iter(session.document.history.past[-1].lines))):
        session.tell(" ".join(line["text"] for line in lines))


def use_power(session: Session, who: Character, power: Power) -> None:
    use(session, who, next(each for each in innate_uses(session.campaign, who) if each.name == power.name))
