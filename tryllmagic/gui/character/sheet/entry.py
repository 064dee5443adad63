"""One thing on the sheet: what it shows, and what can be done with it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from tryllmagic.gui.character.sheet.edits import Edit
from tryllmagic.rules.model.modifiers import Changed

Look = Literal["portrait", "name", "words", "bar", "tile", "score", "heading", "row", "note", "typed", "link"]


class Shown(NamedTuple):
    """All that is painted, so that an equal one needs no painting again."""

    look: Look
    title: str
    value: str = ""
    aside: tuple[str, ...] = ()
    tone: str = "plain"
    icon: str = ""
    share: float = 0  # of a bar
    picture: str = ""


class Deed(NamedTuple):
    text: str  # for a menu
    run: Callable[[], object]


class Entry(NamedTuple):
    """A "typed" mark or a "link" stands within the entry before it."""

    key: str
    shown: Shown
    why: Callable[[], str] = str
    name: str = ""  # as spoken, where the title is too short
    deeds: Sequence[Deed] = ()  # a click does the first, or with none it edits
    edit: Edit | None = None
    bonus_to: Changed | None = None
    edits_from: str = ""  # of a link, the key of the entry at which it starts editing

    @property
    def spoken(self) -> str:
        shown = self.shown
        return ", ".join(filter(None, [f"{self.name or shown.title} {shown.value}".strip(), *shown.aside]))

    @property
    def acts(self) -> bool:
        return bool(self.deeds or self.edit or self.edits_from)


Section = list[Entry]  # which is not split between columns
