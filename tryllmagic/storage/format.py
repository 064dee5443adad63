"""A campaign as the bytes of a .tryll file, and back."""

import gc
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from typing import Any, Literal, TypeVar

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from tryllmagic.rules.engine.validation_messages import Place, explain, field_name
from tryllmagic.rules.magic.registry import kinds_for, with_magic
from tryllmagic.rules.model.base import MAX_CHARACTERS, MAX_SPELLS
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Does, Shot
from tryllmagic.rules.model.journal import Entry
from tryllmagic.rules.model.modifiers import Modifier
from tryllmagic.rules.model.spell import Spell
from tryllmagic.rules.spells.knowing import spells_held
from tryllmagic.rules.spells.library import library
from tryllmagic.storage.errors import NewerFile, UnusableFile, WouldNotOpen
from tryllmagic.storage.json_text import RepeatedField, Tally, count_fields, has_no_more_fields, parse, tally

Document = dict[str, Any]
Part = TypeVar("Part")

FORMAT = "tryllmagic"
VERSION = 2
SUFFIX = ".tryll"
MAX_BYTES = 256 * 2**20
MAX_VALUES = 8_000_000
_MOST_FIELDS = 90  # in any one object
_FLAT = {"spells", "journal"}
_BULK = {"characters", *_FLAT}
_TOO_DEEP = "is nested far more deeply than a saved game."
HEAD = 4096  # bytes, within which a file that the program wrote gives its version and id
_IDENTITY = re.compile(rb'[^{]*\{[^{\[]*?"id"\s*:\s*("(?:[^"\\]|\\.)*")')
_VERSION = re.compile(rb'"version"\s*:\s*(\d{1,9})')


class SavedGame(Campaign):
    """A tryllmagic campaign or character, as saved in a .tryll file."""

    format: Literal["tryllmagic"]
    version: Literal[2]


def build_schemas() -> None:
    """The parts that the window also uses alone go first, so that the whole reuses them."""
    for model in (Modifier, Does, Shot, Spell, SavedGame):
        model.model_rebuild()


class Encoder:
    """Remembers the text of what it last wrote, so that a save costs only as much as has changed."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, bytes]] = {}
        self._tallies: dict[bytes, Tally] = {}

    def checked_chunks(self, campaign: Campaign, sound: Campaign | None) -> list[bytes]:
        """Raises WouldNotOpen unless `decode` would take them. What is shared with a `sound` campaign is trusted."""
        chunks = self.chunks(campaign)
        size = sum(map(len, chunks))
        if size > MAX_BYTES:
            raise WouldNotOpen(f"the campaign has grown past the limit of {MAX_BYTES // 2**20} MB")
        try:
            if size > 2 * MAX_VALUES:
                self._tallies = {chunk: self._tallies.get(chunk) or tally(chunk, exact=True) for chunk in chunks}
                _check_tally(Tally(*map(sum, zip(*map(self._tallies.__getitem__, chunks), strict=True))))
            _check_changes(campaign, sound)
        except UnusableFile as error:
            raise WouldNotOpen(f"it would not open again, as it {error} Undo what caused that.") from None
        return chunks

    def chunks(self, campaign: Campaign) -> list[bytes]:
        before, self._kept = self._kept, {}

        def array(name: str, items: Iterable[Any], write: Callable[[Any], bytes]) -> Iterator[bytes]:
            yield f',\n  "{name}": ['.encode()
            comma = b""
            for item in items:
                self._kept[id(item)] = kept = before.get(id(item)) or (item, write(item))
                yield comma
                yield kept[1]
                comma = b","
            yield b"\n  ]" if comma else b"]"

        def spells(own: tuple[Any, ...]) -> bytes:
            return b",".join(b"\n    " + to_json(spell) for spell in own)

        head = campaign.model_dump(mode="json", exclude=_BULK)
        return [
            to_json({"format": FORMAT, "version": VERSION} | head, indent=2).removesuffix(b"\n}"),
            *array("characters", campaign.characters, lambda who: _indented(to_json(who, indent=2))),
            *array("spells", [campaign.spells] if campaign.spells else [], spells),
            *array("journal", campaign.journal.pages, _page),
            b"\n}\n",
        ]


def _indented(text: bytes) -> bytes:
    return (b"\n" + text).replace(b"\n", b"\n    ")


def _page(entries: tuple[Entry, ...]) -> bytes:
    return b",".join(b"\n    " + to_json(entry) for entry in entries)


def encode(campaign: Campaign) -> bytes:
    return b"".join(Encoder().chunks(campaign))


@contextmanager
def _collector_paused() -> Iterator[None]:
    # It would otherwise scan the growing campaign again and again, and double the time to open it.
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def identity_in(data: bytes) -> str | None:
    """The campaign's id, from the start of a file that may be damaged further on."""
    found = _IDENTITY.match(data[:HEAD].replace(b"\0", b""))
    try:
        return (from_json(found[1]) or None) if found else None
    except ValueError:
        return None


def version_in(data: bytes) -> int | None:
    found = _VERSION.search(data) or _VERSION.search(data.replace(b"\0", b""))
    return int(found[1]) if found else None


def decode(data: bytes) -> Campaign:
    """Raises UnusableFile with a reason that follows the file's name."""
    try:
        data = _as_utf8(data)
        _check_size(data)
        with _collector_paused():
            saved = _decode_quickly(data) or _decode_with_care(data)
    except MemoryError:
        raise UnusableFile("is too large for this computer's memory.") from None
    campaign = Campaign.model_construct(**{field: getattr(saved, field) for field in Campaign.model_fields})
    _check_references(campaign, campaign.characters)
    return campaign


def _as_utf8(data: bytes) -> bytes:
    if not data.strip(b"\0 \t\r\n"):
        raise UnusableFile("is empty.")
    encoding = json.detect_encoding(data)
    try:
        return data if encoding == "utf-8" else data.decode(encoding).encode()
    except UnicodeDecodeError:
        raise UnusableFile("is not a tryllmagic file, or is damaged or cut short.") from None


def _check_size(data: bytes) -> None:
    if len(data) > 2 * MAX_VALUES:
        try:
            _check_tally(tally(data, exact=False))
        except UnusableFile:
            _check_tally(tally(data, exact=True))


def _check_tally(held: Tally) -> None:
    if held.values > MAX_VALUES:
        raise UnusableFile(f"holds more than {MAX_VALUES:,} values, which is past the limit.")
    if held.fields > _MOST_FIELDS * held.objects + 10**6:
        raise UnusableFile("holds far more fields than a saved game has.")


def _decode_quickly(data: bytes) -> SavedGame | None:
    """None if anything is in doubt."""
    with suppress(ValueError, TypeError, KeyError):
        if version_in(data) == VERSION:
            saved = SavedGame.model_validate_json(data)
            fields = {name: getattr(saved, name) for name in saved.model_fields_set}
            flat = [spell.model_fields_set for spell in saved.spells]
            flat += [part.model_fields_set for spell in saved.spells for part in (spell.does, spell.reverse) if part]
            return saved if _repeats_nothing(data, fields, flat) else None
        document = from_json(data)
        if isinstance(document, dict) and _repeats_nothing(data, document, document.get("spells", ())):
            return SavedGame.model_validate(_migrated(document))
    return None


def _repeats_nothing(data: bytes, fields: Document, of_spells: Iterable[Any]) -> bool:
    # Spells and journal lines are the bulk of a file, so they are counted and not searched for objects inside them.
    flat = sum(map(len, of_spells)) + sum(map(len, fields.get("journal", ())))
    return has_no_more_fields(data, flat + count_fields({**fields, **dict.fromkeys(fields.keys() & _FLAT)}))


def _decode_with_care(data: bytes) -> SavedGame:
    """Slower, and says what is wrong."""
    document = _migrated(_parse(data))
    try:
        return SavedGame.model_validate_json(json.dumps(document))
    except ValidationError as error:
        raise _fault(error, document) from None
    except RecursionError:
        raise UnusableFile(_TOO_DEEP) from None


def _migrated(document: object) -> Document:
    from tryllmagic.storage.migrations import MIGRATIONS  # late

    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UnusableFile("is not a tryllmagic file.")
    version = document.get("version")
    if type(version) is not int or (version < VERSION and version not in MIGRATIONS):
        raise UnusableFile("is damaged: its “version” is missing or wrong.")
    if version > VERSION:
        raise NewerFile(f"was saved by a newer tryllmagic (format {version}). Install the newest version to open it.")
    for step in range(version, VERSION):
        document = MIGRATIONS[step](document) | {"version": step + 1}
    return document


def _parse(data: bytes) -> object:
    try:
        return parse(data)
    except RepeatedField as error:
        raise UnusableFile(f"has a fault. {error}") from None
    except json.JSONDecodeError as error:
        if error.pos == 0:
            raise UnusableFile("is not a tryllmagic file, or is damaged.") from None
        raise UnusableFile(f"is damaged or cut short at line {error.lineno:,}, column {error.colno}.") from None
    except UnicodeDecodeError:
        raise UnusableFile(
            "is not a tryllmagic file, or was saved in an encoding other than UTF-8 or UTF-16."
        ) from None
    except RecursionError:
        raise UnusableFile(_TOO_DEEP) from None
    except ValueError:
        raise UnusableFile("holds a number that is far too long.") from None


def _check_changes(campaign: Campaign, sound: Campaign | None) -> None:
    """Validate, as opening would, whatever is new. A rule that writes past the model's bounds shows here."""
    if sound is None or len(campaign.characters) > MAX_CHARACTERS or len(campaign.spells) > MAX_SPELLS:
        sound = Campaign.model_construct()
    people, same_spells = _new(campaign.characters, sound.characters), campaign.spells is sound.spells
    document = {"format": FORMAT, "version": VERSION} | campaign.model_dump(mode="json", exclude=_BULK)
    document["characters"] = from_json(to_json(people))
    document["spells"] = [] if same_spells else from_json(to_json(_new(campaign.spells, sound.spells)))
    document["journal"] = list(chain.from_iterable(_new(campaign.journal.pages, sound.journal.pages)))
    try:
        SavedGame.model_validate(document, context=campaign)
    except ValidationError as error:
        raise _fault(error, document) from None
    _check_references(campaign, people if same_spells and campaign.rules is sound.rules else campaign.characters)


def _new(now: tuple[Part, ...], before: tuple[Part, ...]) -> list[Part]:
    trusted = set(map(id, before))
    return [each for each in now if id(each) not in trusted]


def _fault(error: ValidationError, document: Document) -> UnusableFile:
    return UnusableFile(f"has a fault. {explain(error, lambda place: _whose(document, place))}")


def _whose(document: Document, place: Place) -> str:
    if len(place) < 2 or not isinstance(place[1], int) or place[0] not in ("characters", "spells", "journal"):
        return field_name(place)
    record = document[str(place[0])][place[1]]
    name = record.get("name") if isinstance(record, dict) else None
    owner = name[:60] if isinstance(name, str) and name.strip() else f"Number {place[1] + 1:,} in “{place[0]}”"
    return f"{owner}: {field_name(place[2:])}" if place[2:] else owner


def _check_references(campaign: Campaign, people: Iterable[Character]) -> None:
    for who in people:
        if who.magic.kind not in kinds_for(who.class_name):
            raise UnusableFile(f"has a fault. {who.name}: a {who.class_name} cannot have “magic” of that kind.")
        if with_magic(campaign, who, who.magic.kind) is not who:
            raise UnusableFile(
                f"has a fault. {who.name}: “prayers” are for a priest class beside Xar`raj, and it needs them."
            )
        for field, ids in spells_held(who).items():
            _check_spells(campaign, who, field, ids)
    for each in campaign.encounter.combatants if campaign.encounter else ():
        if each.declared and each.declared.spell and (caster := campaign.character(each.id)):
            _check_spells(campaign, caster, "declared", [each.declared.spell])


def _check_spells(campaign: Campaign, who: Character, field: str, ids: Iterable[str]) -> None:
    spells = library(campaign).by_id
    if unknown := [each for each in ids if each not in spells]:
        raise UnusableFile(f"has a fault. {who.name}: “{field}” names {min(unknown)[:60]}, which is no spell's id.")


def schema() -> Document:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | SavedGame.model_json_schema()
