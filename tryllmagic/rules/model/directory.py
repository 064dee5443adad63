"""Finding people in a campaign of thousands without going through them all."""

from functools import cached_property
from operator import attrgetter

from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.identity_cache import by_identity

_LISTED = attrgetter("id", "name", "alias", "player", "belongs_to", "away", "visibility", "in_sight")
_STATES_KEPT = 64  # each action that the window rehearses makes a few


class Directory:
    """Places in a list of characters. Play seldom changes what it goes by, so one serves many states."""

    def __init__(self, characters: tuple[Character, ...]) -> None:
        self.people = characters  # as they were: only the fields above still hold
        self.by_id = {who.id: at for at, who in enumerate(characters)}

    @cached_property
    def by_name(self) -> dict[str, int]:
        return {fold(who.name): at for at, who in reversed(list(enumerate(self.people)))}

    @cached_property
    def by_owner(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for at, who in enumerate(self.people):
            if who.belongs_to:
                places.setdefault(who.belongs_to, []).append(at)
        return places

    @cached_property
    def on_stage(self) -> list[int]:
        return [at for at, who in enumerate(self.people) if not who.away]


directory = by_identity(Directory, _STATES_KEPT)


def with_one_replaced(characters: tuple[Character, ...], place: int, who: Character) -> tuple[Character, ...]:
    changed = (*characters[:place], who, *characters[place + 1 :])
    if _LISTED(who) == _LISTED(characters[place]):
        directory.remember(changed, directory(characters))
    return changed
