from tryllmagic.gui.session.session import Session
from tryllmagic.rules.character.checks import Rollable
from tryllmagic.rules.model.character import Character


def roll(session: Session, who: Character, what: Rollable) -> None:
    raise NotImplementedError


def roll_any(session: Session) -> None:
    raise NotImplementedError


def turn_undead(session: Session, who: Character) -> None:
    raise NotImplementedError
