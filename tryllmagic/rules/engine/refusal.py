from typing import Literal

Risk = Literal["life_force", "overchannel", "feedback"]


class Refusal(Exception):
    """An action that cannot be played, with the reason in the game's words."""

    def __init__(self, reason: str, *, overrulable: bool = False, risk: Risk | None = None, brief: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.brief = brief or reason.removesuffix(".")  # for beside the name of whom it is about
        self.overrulable = overrulable
        self.risk = risk  # accepting this risk would let it through
