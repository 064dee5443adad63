"""What a JSON parser does not tell: how much a text holds, and whether it gives a field twice."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel

_PLAIN = {str, int, bool}
_BLOCK = 2**20
_LOOSE_COLON = re.compile(rb":(?<=\s:)")


class Tally(NamedTuple):
    values: int
    objects: int
    fields: int


def _outside_strings(text: bytes) -> Iterator[bytes]:
    text, inside = text.replace(b"\\\\", b"").replace(b'\\"', b""), 0
    for at in range(0, len(text), _BLOCK):
        parts = text[at : at + _BLOCK].split(b'"')
        yield b"".join(parts[inside::2])
        inside = (inside + len(parts) - 1) % 2


def tally(text: bytes, exact: bool) -> Tally:
    """Without parsing. Unless `exact`, it is quicker, and takes punctuation in users' text for the format's own."""
    values = objects = fields = 0
    for block in _outside_strings(text) if exact else [text]:
        objects += block.count(b"{")
        values += block.count(b",") + block.count(b"[")
        fields += block.count(b":")
    return Tally(values + objects, objects, fields)


class RepeatedField(Exception):
    """A parser would keep one of the two, and drop the other unseen."""


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    repeated = Counter(name for name, _ in pairs).most_common(1)[0][0]
    label = fields.get("name") or fields.get("text")
    sentence = f"{f'{label[:60]}: ' if isinstance(label, str) else ''}“{repeated[:60]}” is given twice."
    raise RepeatedField(sentence.encode(errors="replace").decode())


def parse(text: bytes) -> Any:
    """Raises RepeatedField, or what `json.loads` does."""
    return json.loads(text, object_pairs_hook=_each_once)


def count_fields(value: Any) -> int:
    """Of a parsed value or a model made from one, at every depth."""
    if isinstance(value, list | tuple):
        count, parts = 0, value
    elif isinstance(value, dict):
        count, parts = len(value), list(value.values())
    elif isinstance(value, BaseModel):
        given = value.model_fields_set
        count, parts = len(given), list(map(value.__dict__.__getitem__, given))
    else:
        return 0
    return count + sum([count_fields(each) for each in parts if each and type(each) not in _PLAIN])


def has_no_more_fields(text: bytes, found: int) -> bool:
    """True proves that no field is repeated, in a fifth of the time that `parse` takes. False proves nothing."""
    return text.count(b'":') == found and not _LOOSE_COLON.search(text)
