from tryllmagic.gui import character
from tryllmagic.gui.session.session import Session


def add(session: Session) -> None:
    character.details.add(session)
