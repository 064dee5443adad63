"""Taking a familiar, a mount or a henchman, and ending the bond."""

from collections.abc import Sequence
from functools import partial

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button
from tryllmagic.gui.widgets.fields import Choice, Field
from tryllmagic.gui.widgets.layout import across, evenly, show_titled
from tryllmagic.gui.widgets.text import Label, note, short
from tryllmagic.rules.character.bestiary import bestiary, monster
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.model.character import Bond, Character
from tryllmagic.rules.roster.adding import AddMonster, Remove
from tryllmagic.rules.roster.editing import Set
from tryllmagic.rules.words import capital

_USUAL: dict[Bond, str] = {"familiar": "cat", "mount": "riding horse", "henchman": "guard"}
_MOST_LISTED = 6


def end_bond(session: Session, companion: Character) -> None:
    if session.do(Set(who=companion.id, belongs_to=None)):
        remove = ("&Remove them", lambda: session.do(Remove(who=companion.id)))
        session.tell(f"{companion.name} now belongs to nobody, and is still in the campaign.", "plain", remove)


class _NewCompanion(ActionDialog):
    def __init__(self, session: Session, who: Character) -> None:
        about = "A companion has a sheet of its own, and goes with its owner in an export."
        super().__init__(session, f"A companion for {who.name}", "Add", about, 520)
        campaign, self._who = session.campaign, who
        owners = {each.belongs_to for each in campaign.characters} | {who.id}
        free = [each for each in session.on_stage() if session.shown(each) and each.id not in owners]
        self.bond = Choice("As a", {bond: capital(bond) for bond in _USUAL}, "familiar" if who.casts else "mount")
        self.source = Choice(
            "Who", {"": "Someone new, from the bestiary"} | {e.id: short(e.name, 30) for e in free if not e.belongs_to}
        )
        self.kind = Choice("Creature", {key: bestiary()[key]["name"] for key in sorted(bestiary())})
        self.name, self._figures = Field("Name", most=MAX_NAME), note()
        self.add(evenly(self.bond, self.source), evenly(self.kind, self.name), self._figures)
        for each in campaign.companions(who)[:_MOST_LISTED]:
            end = Button("End the bond", self.closing(partial(end_bond, session, each)), "link")
            end.setAccessibleName(f"End the bond with {each.name}")
            self.add(
                across(label := Label(f"{each.name} is already {who.name}'s {each.bond}.", wrap=True), end, grow=label)
            )
        self._suggest()
        self.bond.currentIndexChanged.connect(self._suggest)
        self.watch(self.bond, self.source, self.kind, self.name)

    def _suggest(self) -> None:
        if self.kind.value in _USUAL.values() or not self.isVisible():
            self.kind.choose(_USUAL[self.bond.value])

    def adapt(self) -> None:
        new, kind = not self.source.value, monster(self.kind.value)
        show_titled(self.kind, new)
        show_titled(self.name, new)
        self.name.setPlaceholderText(kind.name)
        attacks = ", ".join(f"{each.name} {each.damage}" for each in kind.stated_attacks)
        self._figures.setVisible(new)
        self._figures.show_text(f"{kind.hit_dice} Hit Dice · AC {kind.typed['ac']} · {attacks}")

    def steps(self) -> Sequence[Action]:
        if self.source.value:
            return [Set(who=self.source.value, belongs_to=self._who.id, bond=self.bond.value)]
        name = self.name.text().strip() or None
        return [AddMonster(monster=self.kind.value, name=name, belongs_to=self._who.id, bond=self.bond.value)]


def add_companion(session: Session, who: Character) -> None:
    dialog = _NewCompanion(session, who)
    dialog.start(dialog.bond)
