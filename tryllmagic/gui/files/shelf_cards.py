"""A small card about each recent file, so that the shelf need open none of them."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from tryllmagic.portraits import thumbnail
from tryllmagic.rules.model.base import Frozen, Line, Many
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.views.at_a_glance import at_a_glance
from tryllmagic.storage.disk import read_bytes, write_atomically
from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.log import log
from tryllmagic.storage.places import state_folder, tag_of

MOST_FACES = 4
_MOST_BYTES = 2**18


class ShelfCard(Frozen):
    title: Line = ""
    what: str = ""
    faces: Many[tuple[str, str]] = ()  # a name and a portrait


def _place(game: Path) -> Path:
    return state_folder() / "shelf" / f"{tag_of(game)}.json"


def card_of(game: Path) -> ShelfCard:
    """A blank one, if there is none that can be read."""
    try:
        return ShelfCard.model_validate_json(read_bytes(_place(game), _MOST_BYTES))
    except (UnusableFile, ValidationError):
        return ShelfCard()


def keep_card(game: Path, campaign: Campaign) -> None:
    title, what, players = at_a_glance(campaign)
    faces = tuple((who.name, thumbnail(who.portrait)) for who in players[:MOST_FACES])
    if (card := ShelfCard(title=title, what=what, faces=faces)) != card_of(game):
        try:
            _place(game).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_place(game), [card.model_dump_json().encode()])
        except (OSError, ValueError) as error:
            log().warning("Shelf card not saved: %s", error)


def drop_card(game: Path) -> None:
    with suppress(OSError):
        _place(game).unlink()
