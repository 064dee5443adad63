"""Making, opening and leaving campaigns."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tryllmagic.gui import creation, files, forms, spells
from tryllmagic.gui.session.preferences import Preferences
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.layout import evenly
from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.words import moment, tidied
from tryllmagic.shipped import resource
from tryllmagic.storage.backups import Backup, backups_for_damaged, is_backup
from tryllmagic.storage.errors import FileInUse, NewerFile, UnusableFile, plainly
from tryllmagic.storage.format import SUFFIX
from tryllmagic.storage.game_file import GameFile, new_identity, read_game, set_aside
from tryllmagic.storage.lock import knock
from tryllmagic.storage.places import (
    campaigns_folder,
    file_stem,
    free_path,
    is_file,
    is_folder,
    is_same_place,
    state_folder,
)


def _newest_good(path: Path) -> tuple[Backup, Campaign] | None:
    for backup in backups_for_damaged(path):
        with suppress(UnusableFile):
            return backup, read_game(backup.path)
    return None


class Files:
    def __init__(self, session: Session, preferences: Preferences, before_leaving: Callable[[], bool]) -> None:
        self.session, self._preferences, self._before_leaving = session, preferences, before_leaving
        session.document.moved.connect(self._moved)

    @property
    def folder(self) -> Path | None:
        path = self.session.document.path
        return path.parent if path and is_folder(path.parent) else None

    def leave(self, then: Callable[[], object]) -> None:
        """Go on once the open campaign is safe, or the user says to all the same."""
        document = self.session.document
        if not self._before_leaving():
            return
        self.shelve()
        if document.flush():
            then()
            return
        assert document.saver is not None
        why = (
            f"{document.saver.file.path.name} cannot be saved: {document.saver.trouble}. Save it somewhere else to "
            "keep your latest changes."
        )
        forms.dialog.ask(
            self.session,
            "Your latest changes are not saved",
            why,
            ("Save &as…", lambda: self.save_as(then)),
            ("&Go on without them", then),
            lead=True,
        )

    def shelve(self) -> None:
        """Bring the open campaign's card on the shelf up to date."""
        if path := self.session.document.path:
            files.shelf_cards.keep_card(path, self.session.document.campaign)

    def show_shelf(self, run: Callable[[str], None]) -> None:
        self.shelve()
        files.shelf.show_shelf(self.session, self._preferences, self.open, run)

    def _attach(self, file: GameFile, campaign: Campaign) -> None:
        if campaign is not self.session.document.campaign and self.session.window.isVisible():
            self._close_dialogs()
        self.session.document.attach(file, campaign)
        if self.session.window.isVisible():
            self.remember()

    def remember(self) -> None:
        """As the file to reopen. That waits for the disk, so at a start it follows the first paint."""
        if path := self.session.document.path:
            self._preferences.remember(str(path))

    def _close_dialogs(self) -> None:
        """None outlives the campaign that it was opened for. `leave` has seen to what was typed in them."""
        from PySide6.QtWidgets import QDialog  # late

        if menu := QApplication.activePopupWidget():
            menu.close()
        for dialog in reversed(list[QDialog](self.session.window.findChildren(QDialog))):
            if isinstance(dialog, forms.dialog.Dialog):
                dialog.discard()
            elif dialog.isVisible():
                dialog.reject()

    def _moved(self, was: Path) -> None:
        self._preferences.forget(str(was))
        self.remember()
        self.session.tell(f"The file was renamed or moved. Play is now saved in {self.session.document.path}")

    def begin(self, campaign: Campaign, name: str) -> bool:
        """Open a new campaign."""
        return self._in_new_file(campaign.but(id=new_identity()), name)

    def _in_new_file(self, campaign: Campaign, name: str) -> bool:
        """Open a campaign in a file of its own that replaces none."""
        campaign, trouble = campaign.but(id=campaign.id or new_identity()), ""
        for folder in (campaigns_folder(), state_folder() / "campaigns"):
            try:
                folder.mkdir(parents=True, exist_ok=True)
                self._attach(GameFile.create(free_path(folder, file_stem(name), SUFFIX), campaign), campaign)
                self.shelve()
                return True
            except (OSError, UnusableFile) as error:
                trouble = trouble or f"{folder}: {plainly(error) if isinstance(error, OSError) else error}"
        forms.dialog.ask(self.session, "The campaign cannot be saved", trouble, cancel="Close")
        return False

    def new_campaign(self) -> None:
        dialog = forms.dialog.Dialog(self.session, "New campaign", f"It saves itself in {campaigns_folder()}")
        name = Field("Name", "My campaign", most=MAX_NAME)

        def create() -> None:
            title = tidied(name.text())
            self.leave(lambda: self.begin(Campaign(name=title), title))

        dialog.add(evenly(name))
        dialog.add_button("Create", dialog.closing(create), "primary")
        name.selectAll()
        dialog.start(name)

    def new_character(self) -> None:
        self.leave(self._ask_for_character)

    def _ask_for_character(self) -> None:
        """The form is filled in at a session of its own, so that cancelling it leaves no file behind."""
        draft = Session(self.session.window)
        dialog = creation.new_character.NewCharacter(draft, own_file=True)
        draft.setParent(dialog)

        dialog.curtain = self.session
        dialog.accepted.connect(lambda: self._begin_alone(draft.document.campaign))
        dialog.start(dialog.fields["name"])

    def _begin_alone(self, campaign: Campaign) -> None:
        self.begin(campaign, campaign.characters[0].name)

    def sample(self) -> None:
        self.leave(lambda: self.begin(read_game(resource("sample.tryll")), "Sample campaign"))

    def choose(self) -> None:
        choosing = forms.choosing_files
        kinds, then = (choosing.GAMES, self.open) if self.session.is_open else (choosing.CHARACTERS, self.bring_in)
        choosing.choose_to_open(self.session.window, "Open", kinds, then, self.folder)

    def open(self, path: Path) -> None:
        saver = self.session.document.saver
        if is_backup(path):
            self.leave(lambda: self._open_copy(path))
        elif saver and saver.file.was_moved_to(path):
            was = saver.file.path
            if self.save_to(path):
                self._moved(was)
        elif not is_same_place(path, self.session.document.path):
            self.leave(lambda: self._open(path))

    def _cannot_open(self, error: UnusableFile) -> None:
        forms.dialog.ask(self.session, "That file cannot be opened", f"{error} Nothing was changed.", cancel="Close")

    def _open_copy(self, backup: Path) -> None:
        try:
            campaign = read_game(backup)
        except UnusableFile as error:
            self._cannot_open(error)
            return
        if self._in_new_file(campaign, f"{campaign.name[:60] or 'Campaign'} (from a backup)"):
            self.session.tell(f"That was a backup, so this is a copy of it: {self.session.document.path}")

    def _open(self, path: Path) -> None:
        try:
            self._attach(*GameFile.open(path))
        except FileInUse as error:
            knock(path)
            forms.dialog.ask(self.session, "That file is in use", str(error), cancel="Close")
        except UnusableFile as error:
            self._offer_backup(path, error)

    def _offer_backup(self, path: Path, error: UnusableFile) -> None:
        found = None if isinstance(error, NewerFile) else _newest_good(path)
        if found is None:
            self._cannot_open(error)
            return
        backup, campaign = found
        whose = "" if backup.is_of(path) else f", of the file called {backup.file_name},"
        about = f"{error}\n\nThe newest good backup{whose} is from {backup.when}"
        about += f", at {moment(campaign.minute)} in the game. "
        if is_file(path):
            about += "The file as it is now will be kept beside it."
        else:
            about += "If you moved or renamed the file, cancel and open it where it is now."
        forms.dialog.ask(
            self.session,
            "That file cannot be opened",
            about,
            ("&Open the backup", lambda: self._recover(path, campaign.but(id=campaign.id or new_identity()))),
            lead=True,
        )

    def _recover(self, path: Path, campaign: Campaign) -> None:
        try:
            if path.exists():
                set_aside(path, "damaged")
            self._attach(GameFile.create(path, campaign), campaign)
        except (OSError, UnusableFile):
            if self._in_new_file(campaign, f"{path.stem} (recovered)"):
                self.session.tell(f"It could not go back in its place, and is now {self.session.document.path}", "warn")

    def load_theirs(self) -> None:
        """Take the version that another program has written. Ours goes into the backups."""
        document = self.session.document
        if path := document.path:
            try:
                read_game(path)
            except UnusableFile as error:
                forms.dialog.ask(self.session, "The other version cannot be opened", str(error), cancel="Close")
                return
            if not self._before_leaving():
                return
            document.back_up_now()
            document.close()
            self._open(path)
            document.changed.emit()

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        path = self.session.document.path
        forms.choosing_files.choose_to_save(
            self.session.window,
            "Save as",
            path.stem if path else "Campaign",
            SUFFIX,
            lambda to: self.save_to(to) and then(),
            self.folder,
        )

    def save_to(self, path: Path) -> bool:
        document = self.session.document
        if document.saver and is_same_place(path, document.path):
            document.saver.file.make_anew()
            return document.flush()
        self.shelve()
        try:
            self._attach(GameFile.create(path, document.campaign, document.sittings), document.campaign)
        except UnusableFile as error:
            forms.dialog.ask(self.session, "It was not saved there", str(error), cancel="Close")
            return False
        return True

    def choose_import(self) -> None:
        forms.choosing_files.choose_to_open(
            self.session.window, "Import characters", forms.choosing_files.CHARACTERS, self.bring_in, self.folder
        )

    def bring_in(self, path: Path) -> None:
        """A chosen or dropped file: characters or spells for the open campaign, or else a campaign to open."""
        from tryllmagic.storage.handouts import is_saved_game  # late

        if not is_saved_game(path) and files.foundry.offer(self.session, path, self._begin_alone):
            return
        if not self.session.is_open:
            self.open(path)
        elif not is_saved_game(path):
            spells.import_spells.from_path(self.session, path)
        else:
            try:
                files.exchange.import_characters(self.session, path.name, read_game(path))
            except UnusableFile as error:
                forms.dialog.ask(self.session, "That file cannot be imported", str(error), cancel="Close")
