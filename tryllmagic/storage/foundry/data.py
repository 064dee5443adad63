"""Looking into Foundry's JSON, where anything may be null, a number may be text, and a list may be an object."""

import re
from collections.abc import Iterator
from typing import Any

from tryllmagic.rules.model.base import MAX_LINE, MAX_NAME, MAX_TEXT, fold
from tryllmagic.storage.spell_lists.records import plain_text

_NUMBER = re.compile(r"\s*([+-]?(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d+)?|[+-]?\.\d+)(?:/([1-9]\d?))?(?![\d,]|d\d)")
LARGEST = 10**15
_SECRET = re.compile(r'<section[^<>]{0,200}class="secret"[^<>]{0,200}>(.*?)(?:</section>|\Z)', re.DOTALL)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Data:
    """What is missing, or of another type, reads as nothing."""

    def __init__(self, value: Any = None) -> None:
        self.value = value

    def __getitem__(self, path: str) -> "Data":
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Data(value)

    def __bool__(self) -> bool:
        return bool(self.value)

    def pairs(self) -> Iterator[tuple[str, "Data"]]:
        value = self.value
        parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        return ((str(key), Data(each)) for key, each in parts)

    def __iter__(self) -> Iterator["Data"]:
        return (each for _, each in self.pairs())

    @property
    def system(self) -> "Data":
        """Before Foundry 10 it was called `data`."""
        return self["system"] or self["data"]

    @property
    def _plain(self) -> Any:
        """Versions differ in whether a figure stands alone or is a `value`."""
        return self["value"].value if isinstance(self.value, dict) else self.value

    @property
    def number(self) -> float | None:
        """Also of text that begins with one, as "12 gp" does."""
        value = self._plain
        if isinstance(value, str) and (found := _NUMBER.match(value.replace("−", "-"))):
            return float(found[1].replace(",", "")) / int(found[2] or 1)
        return value if type(value) in (int, float) and abs(value) <= LARGEST else None

    def whole(self, least: int, most: int, otherwise: int = 0) -> int:
        return otherwise if self.number is None else min(most, max(least, int(self.number)))

    @property
    def flag(self) -> bool | None:
        return {"true": True, "1": True, "false": False, "0": False}.get(str(self._plain).lower())

    @property
    def _text(self) -> str:
        value = self._plain
        return _UNPRINTABLE.sub(" ", str(value)[: 2 * MAX_TEXT]) if type(value) in (str, int, float) else ""

    @property
    def line(self) -> str:
        return " ".join(self._text.split())[:MAX_LINE].strip()

    @property
    def name(self) -> str:
        return self.line[:MAX_NAME].strip()

    @property
    def word(self) -> str:
        """For comparing."""
        return fold(self.name)

    @property
    def prose(self) -> str:
        """Of HTML, without the parts that are marked for the DM."""
        return Data(plain_text(_SECRET.sub("", self._text)))._text[:MAX_TEXT]

    @property
    def for_the_dm(self) -> str:
        """All that an actor or an item keeps from the players."""
        own = self["dmonlytext"]
        return "\n".join(filter(None, (own.prose, own.secret_prose, self["description"].secret_prose)))

    @property
    def secret_prose(self) -> str:
        return Data("<br>".join(_SECRET.findall(self._text))).prose
