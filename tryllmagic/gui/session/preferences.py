"""What the window remembers between starts. Whatever is wrong in the file is ignored."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, field_validator
from pydantic_core import PydanticUseDefault
from PySide6.QtCore import QByteArray

from tryllmagic.storage.disk import read_bytes, write_atomically
from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.log import log
from tryllmagic.storage.places import state_folder

Theme = Literal["system", "light", "dark"]

RECENT = 36  # files on the shelf
_NAME = "settings.json"


class Preferences(BaseModel):
    theme: Theme = "system"
    text_size: Annotated[int, Field(ge=50, le=200)] = 100
    recent: list[Annotated[str, Field(pattern=r"^[^\x00]+$")]] = []
    geometry: str = ""
    layout: str = ""
    closed_panes: list[str] = []
    pane_widths: dict[str, Annotated[int, Field(ge=1, le=10_000)]] = {}  # of those that were dragged
    current: str = ""  # the id of the character last shown
    hiding: bool = False
    screen_places: dict[int, str] = {}  # of the players' screen, by the number of displays
    screen_type: Annotated[int, Field(ge=50, le=200)] = 100

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise PydanticUseDefault from None

    @classmethod
    def load(cls) -> "Preferences":
        try:
            return cls.model_validate_json(read_bytes(state_folder() / _NAME, 2**20))
        except (UnusableFile, ValidationError):
            return cls()

    def save(self) -> None:
        try:
            state_folder().mkdir(parents=True, exist_ok=True)
            write_atomically(state_folder() / _NAME, [self.model_dump_json(indent=2).encode()])
        except (OSError, ValueError) as error:
            log().warning("Settings not saved: %s", error)

    def forget(self, path: str) -> None:
        self.recent = [each for each in self.recent if each != path]

    def remember(self, path: str) -> None:
        if self.recent[:1] != [path]:
            self.recent = [path, *(each for each in self.recent if each != path)][:RECENT]
            self.save()


def as_setting(state: QByteArray) -> str:
    """What Qt has saved of a window's place or panes."""
    return bytes(state.toBase64().data()).decode()


def from_setting(text: str) -> QByteArray:
    return QByteArray.fromBase64(QByteArray(text.encode()))
