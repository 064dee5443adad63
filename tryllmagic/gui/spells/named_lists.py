from tryllmagic.gui.session.session import Session
from tryllmagic.rules.model.character import Character


def open_lists(session: Session, who: Character) -> None:
    raise NotImplementedError
