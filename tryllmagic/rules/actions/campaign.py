"""The campaign as a whole: its name, its notes, and going back to a backup."""

from typing import Literal

from tryllmagic.rules.model.base import Line, Text
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.journal import Entry
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.scene import Action, Scene

_OPENINGS = {False: "Note:", True: "Secret note:"}


class NameCampaign(Action):
    do: Literal["name_campaign"] = "name_campaign"
    label = "renaming"
    name: Line

    def apply(self, scene: Scene) -> None:
        scene.change(name=self.name)
        scene.say(f"The campaign is called {self.name}." if self.name else "The campaign has no name.")


class Restore(Action):
    """Go back to an earlier version of the whole campaign."""

    label = "restoring"
    earlier: Campaign
    made: str

    def apply(self, scene: Scene) -> None:
        scene.campaign = self.earlier
        scene.say(f"The version of {self.made} is restored.")


def is_note(entry: Entry) -> bool:
    return entry.get("mark") in _OPENINGS.values()


class Note(Action):
    do: Literal["note"] = "note"
    label = "note"
    text: Text
    who: str | None = None
    secret: bool = False

    def apply(self, scene: Scene) -> None:
        if not self.text.strip():
            raise Refusal("The note is empty.")
        about = [scene.find(self.who)] if self.who else []
        opening = _OPENINGS[self.secret]
        scene.say(f"{opening} {self.text.strip()}", *about, tone="magic", mark=opening, secret=self.secret)
