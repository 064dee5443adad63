"""The rules reference, the manual, the list of keys, and About."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QTextCursor, QTextDocument, QTextFrameFormat, QTextTable

from tryllmagic import __version__
from tryllmagic.gui import theme
from tryllmagic.gui.desk import Desk
from tryllmagic.gui.dialogs.base import Dialog
from tryllmagic.gui.models.rows import Cell, Column
from tryllmagic.gui.widgets.controls import Entry, across, reader
from tryllmagic.gui.widgets.table import Table
from tryllmagic.rules import reference
from tryllmagic.rules.model.tables import tables
from tryllmagic.search import Finder
from tryllmagic.shipped import resource

PAGES = ("players", "dms", "rules", "printing", "files", "spells", "command-line", "installing")


class _Reading(Dialog):
    when_hiding = "stays"

    def __init__(self, desk: Desk, title: str, about: str = "", width: int = 820) -> None:
        super().__init__(desk, title, about, width, 640)
        self.cancel.setText("Close")
        self.page = reader(title)


class Reference(_Reading):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Rules reference", "With this campaign's figures and rulings.")
        rules = desk.campaign.rules
        self._topics = reference.topics(rules)
        told = {key for topic in self._topics for key in topic.tables}
        self._topics += [
            reference.Topic(each.group, each.title, "", (key,)) for key, each in tables().items() if key not in told
        ]
        self._finder = Finder(f"{topic.title} {topic.group} {topic.text}" for topic in self._topics)
        self._titles = Finder(topic.title for topic in self._topics)
        self.search = Entry("Search the rules", hint="Search the rules")
        self.search.textChanged.connect(self._show)
        self.search.moved.connect(
            lambda rows: self.page.verticalScrollBar().setValue(self.page.verticalScrollBar().value() + 40 * rows)
        )
        self.add(self.search, self.page, grow=self.page)
        self._show()

    def _table(self, key: str) -> str:
        header, *rows = reference.table_rows(self.desk.campaign.rules, key)
        lines = [header, *rows]
        if len(header) == 2 and len(rows) > 1:  # a long thin table reads better on its side
            bands = (rows[at : at + 11] for at in range(0, len(rows), 11))
            lines = [list(line) for band in bands for line in zip(header, *band, strict=True)]
        cells = "".join("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in line) + "</tr>" for line in lines)
        starred = f"<p><small>{reference.STAND_IN_NOTE}</small></p>" if "*" in cells else ""
        edge = theme.colour("edge").name()
        return (
            f"<table border=1 cellpadding=4 style='border-collapse:collapse; border-color:{edge}; "
            f"margin-top:6px'>{cells}</table>{starred}"
        )

    def _show(self) -> None:
        typed = self.search.text()
        found = dict.fromkeys(self._titles.plain(typed) + self._finder.plain(typed)) or self._titles.find(typed)
        muted = theme.colour("muted").name()
        # Of 2nd edition's long tables, only the first few are laid out, so that typing stays quick.
        long = [at for at in found if not self._topics[at].text]
        html = "".join(
            f"<h3>{escape(topic.title)} <small style='color:{muted}'>&nbsp;{escape(topic.group)}</small></h3>"
            f"<p>{escape(topic.text)}</p>{''.join(map(self._table, topic.tables))}"
            for at in found
            if at not in long[bool(typed) :]
            for topic in [self._topics[at]]
        )
        if more := [escape(self._topics[at].title) for at in long[bool(typed) :]]:
            html += f"<h3>More tables</h3><p>Type a title to see it: {'; '.join(more)}.</p>"
        self.page.setHtml(html or "Nothing in the rules matches.")


class Manual(_Reading):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Manual", width=1020)
        self._texts = {name: resource(f"{name}.md", "manual").read_text(encoding="utf-8") for name in PAGES}
        title = Column[str]("Page", lambda name: self._texts[name].partition("\n")[0].lstrip("# "))
        self.pages = Table[str]("Pages", [title], lambda name: name, takes_enter=False)
        self.pages.setFixedWidth(theme.px(210))
        self.pages.show_rows(PAGES)
        self.pages.picked.connect(self._show)
        self.page.anchorClicked.connect(self._follow)
        sides = across(self.pages, self.page, grow=self.page, space=16)
        self.add(sides, grow=sides)
        self._show()

    def _show(self) -> None:
        lines = self._texts[self.pages.current or PAGES[0]].splitlines()
        self.page.setMarkdown("\n".join(line for line in lines if not line.startswith("![")))
        _space_out(self.page.document())

    def _follow(self, link: QUrl) -> None:
        if (name := link.path().removesuffix(".md")) in PAGES:
            self.pages.select(name)
            self._show()


def _space_out(document: QTextDocument) -> None:
    """Qt sets Markdown tightly, and its tables in heavy frames."""
    block = document.begin()
    while block.isValid():
        cursor, style = QTextCursor(block), block.blockFormat()
        if not cursor.currentTable():
            style.setTopMargin(16 if style.headingLevel() > 1 else 0)
            style.setBottomMargin(0 if style.nonBreakableLines() else 8)
            style.setNonBreakableLines(False)
            cursor.setBlockFormat(style)
        block = block.next()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            look = frame.format()
            look.setBorderCollapse(True)
            look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            look.setBorderBrush(theme.colour("edge"))
            look.setCellPadding(4)
            look.setBottomMargin(10)
            frame.setFormat(look)


def rules_reference(desk: Desk) -> None:
    dialog = Reference(desk)
    dialog.start(dialog.search)


def manual(desk: Desk) -> None:
    dialog = Manual(desk)
    dialog.start(dialog.pages)


def list_keys(desk: Desk, keys: Sequence[tuple[str, str]]) -> None:
    dialog = Dialog(
        desk,
        "Keyboard shortcuts",
        "Tab moves between controls, and Alt with an underlined letter presses one.",
        620,
        620,
    )
    dialog.cancel.setText("Close")
    table = Table[tuple[str, str]](
        "Shortcuts",
        [Column("Keys", lambda row: Cell(row[0], bold=True), 170), Column("Does", lambda row: row[1])],
        id,
        takes_enter=False,
    )
    table.show_rows(keys)
    dialog.add(table, grow=table)
    dialog.start(table)


def about(desk: Desk) -> None:
    dialog = _Reading(
        desk, f"tryllmagic {__version__}", f"Spellcasters for AD&D 2nd edition, offline. Built with Qt {qVersion()}."
    )
    # An installer adds the licences of what it bundles to this folder.
    texts = [resource("credits.txt"), resource("fonts/OFL.txt"), *sorted(resource("licences").glob("*.txt"))]
    titles = {texts[0]: "Credits", texts[1]: "Inter (font)"} | {path: path.stem for path in texts[2:]}
    pages = Table[Path](
        "Credits and licences", [Column("Part", titles.__getitem__)], lambda path: path, takes_enter=False
    )
    pages.setFixedWidth(theme.px(190))
    pages.show_rows(texts)

    def show() -> None:
        dialog.page.setPlainText((pages.current or texts[0]).read_text(encoding="utf-8"))

    pages.picked.connect(show)
    show()
    sides = across(pages, dialog.page, grow=dialog.page, space=16)
    dialog.add(sides, grow=sides)
    dialog.start(pages)
