"""Exporting a character for another laptop, and taking one back."""

from operator import itemgetter
from pathlib import Path

from tryllmagic.gui.forms.action_dialog import ActionDialog
from tryllmagic.gui.forms.choosing_files import choose_to_save, unused_name
from tryllmagic.gui.forms.dialog import Dialog, ask
from tryllmagic.gui.session.session import SHOW_SECRETS, Session
from tryllmagic.gui.widgets.buttons import check
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.layout import evenly, holding
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.table.view import Table
from tryllmagic.gui.widgets.theme import px
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.exchange import copies
from tryllmagic.rules.exchange.differences import differences, rule_differences
from tryllmagic.rules.exchange.importing import ImportCharacters, Side, rules_need_choosing, usual_side
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.format import SUFFIX
from tryllmagic.storage.game_file import new_identity
from tryllmagic.storage.handouts import write_export

_STANDINGS = {
    "new": Cell("New to this campaign", "good"),
    "same": Cell("The same in both", "muted"),
    "newer": Cell("Changed only in the file", "good"),
    "older": Cell("Changed only here", "warn"),
    "both changed": Cell("Changed in both", "harm"),
}
_SIDES: dict[str, Side | None] = {"Choose…": None, "Keep mine": "mine", "Take the file's": "theirs"}

Difference = tuple[str, str, str]


def _export_to(session: Session, who: Character, path: Path, secrets: bool) -> None:
    try:
        write_export(path, copies.export(session.document.campaign, who, new_identity(), secrets))
    except (Refusal, UnusableFile) as error:
        ask(session, "Nothing was exported", str(error), cancel="Close")
    else:
        session.tell(f"Exported {who.name} to {path}", "good")


def export(session: Session, who: Character) -> None:
    about = (
        "The file opens by itself on another laptop, with this campaign's rules, time and the spells that it "
        "needs. Import it again after play."
    )
    dialog = Dialog(session, f"Export {who.name}", about)
    secrets = check("Include &secrets, for another DM")
    dialog.add(secrets)
    secrets.setHidden(not session.offers_secrets)

    def choose() -> None:
        with_secrets = secrets.isChecked()
        dialog.accept()
        whole = session.document.campaign.character(who.id) or who
        choose_to_save(
            session.window,
            "Export a character",
            unused_name(f"{who.name} (export)", SUFFIX),
            SUFFIX,
            lambda path: _export_to(session, whole, path, with_secrets),
        )

    dialog.add_button("Export…", choose, "primary")
    dialog.start()


class CharacterImport(ActionDialog):
    def __init__(self, session: Session, name: str, source: Campaign) -> None:
        super().__init__(
            session, f"Import from {name}", "Import", "Your secrets are kept, and one Undo takes it all back.", 760, 520
        )
        self._source = source
        self._arrivals = copies.arrivals(session.campaign, source)
        self.choices = {each.theirs.id: usual_side(each) for each in self._arrivals}
        self.people = Table[copies.Arrival](
            "Characters in the file",
            [
                Column("Name", lambda each: each.theirs.name),
                Column("Compared", lambda each: _STANDINGS[each.standing], 200),
                Column("Do", self._choice, 160, self._choose, lambda _each: list(_SIDES)[1:]),
            ],
            lambda each: each.theirs.id,
            takes_enter=False,
        )
        self.people.setFixedHeight(px(50 + 25 * min(5, max(1, len(self._arrivals)))))
        self.people.empty = "There is nobody in the file."
        titles = ("What differs", "Here", "In the file")
        self.differences = Table[Difference](
            "Differences",
            [Column(title, itemgetter(at)) for at, title in enumerate(titles)],
            id,
            takes_enter=False,
        )
        self.differences.empty = "Nothing differs."
        self.rules = Choice("The house rules differ too", {side: text for text, side in _SIDES.items()})
        rules = holding(evenly(self.rules), shown=rules_need_choosing(session.campaign, source))
        self.add(self.people, self.differences, rules, grow=self.differences)
        self.watch(self.rules)
        self.people.picked.connect(self._compare)
        self.people.show_rows(self._arrivals)
        self._compare()

    def _choice(self, arrival: copies.Arrival) -> Cell:
        side = self.choices[arrival.theirs.id]
        text = next(text for text, its in _SIDES.items() if its == side)
        shown = {"mine": "Leave out", "theirs": "Add"}[side] if side and arrival.mine is None else text
        return Cell(shown, "plain" if side else "harm", editing=text)

    def _choose(self, arrival: copies.Arrival, text: str) -> None:
        self.choices[arrival.theirs.id] = _SIDES[text]
        self.people.show_rows(self._arrivals)
        self.refresh()

    def _compare(self) -> None:
        arrival, campaign = self.people.current, self.session.campaign
        rows = differences(campaign, self._source, arrival) if arrival else []
        self.differences.show_rows(rows + rule_differences(campaign, self._source))

    def steps(self) -> list[Action]:
        if not self._arrivals:
            raise Refusal("There is nobody to import.")
        chosen = {who: side for who, side in self.choices.items() if side}
        return [ImportCharacters(source=self._source, choices=chosen, rules=self.rules.value)]

    def after(self) -> None:
        if taken := [who for who, side in self.choices.items() if side == "theirs"]:
            self.session.select(taken[0])


def import_characters(session: Session, name: str, source: Campaign) -> None:
    if session.hiding:
        session.tell(SHOW_SECRETS, "warn")
        return
    dialog = CharacterImport(session, name, source)
    dialog.start(dialog.people)
