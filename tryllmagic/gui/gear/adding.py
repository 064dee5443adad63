from tryllmagic.gui.session.session import Session
from tryllmagic.rules.model.character import Character


def add_things(session: Session, who: Character) -> None:
    raise NotImplementedError
