"""What the user asks to have printed."""

from dataclasses import dataclass

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.views.secrets import in_public

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_LANDS = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "BZ", "DO"}


def local_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_LANDS else "a4"


@dataclass(frozen=True)
class PrintOptions:
    layout: str = "sheet"
    who: tuple[str, ...] | None = None  # ids; None: everyone
    paper: str | None = None
    secrets: bool = False
    days: tuple[int, int] | None = None

    @property
    def page_size(self) -> QPageSize:
        return QPageSize(PAPERS[self.paper or local_paper()])

    def characters(self, campaign: Campaign) -> list[Character]:
        chosen = campaign.characters if self.who is None else filter(None, map(campaign.character, self.who))
        return [who if self.secrets else in_public(campaign, who) for who in chosen]
