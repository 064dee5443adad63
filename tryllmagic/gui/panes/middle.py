"""What stands in the middle of the window where there is no spellbook to show."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel

from tryllmagic.gui import theme
from tryllmagic.gui.desk import Desk
from tryllmagic.gui.panes.pane import Watch
from tryllmagic.gui.widgets.cards import PAD, Card
from tryllmagic.gui.widgets.controls import STRETCH, Button, across, down, holding, reader
from tryllmagic.gui.widgets.face import Face
from tryllmagic.gui.widgets.text import Label, caption, literal
from tryllmagic.rules.adnd import combat
from tryllmagic.rules.model.character import ABILITIES
from tryllmagic.shipped import resource

Way = tuple[str, str, Callable[[], object]]


class Invitation(Card):
    """A heading and the ways to go on, each with a line about it."""

    def __init__(self, title: str, about: str, ways: Sequence[Way], emblem: bool = False) -> None:
        super().__init__()
        self.buttons = [Button(text, run, "" if at else "primary") for at, (text, _, run) in enumerate(ways)]
        self.column = down(Label(title, "title", wrap=True), Label(about, tone="muted", wrap=True), space=10)
        if emblem:
            picture = QLabel()
            picture.setAccessibleName("The tryllmagic gem")
            picture.setPixmap(QIcon(str(resource("icons/tryllmagic.svg"))).pixmap(72, 72))
            self.column.insertWidget(0, picture)
        self.column.addSpacing(8)
        for button, (_, why, _) in zip(self.buttons, ways, strict=True):
            button.setMinimumSize(theme.px(190), theme.px(36))
            line = Label(why, tone="muted", wrap=True)
            self.column.addLayout(across(button, line, grow=line, space=14))
        box = holding(self.column)
        box.setMaximumWidth(theme.px(600))
        middle = across(STRETCH, STRETCH)
        middle.insertWidget(1, box, 20)
        self.setLayout(down(STRETCH, middle, STRETCH))


class Welcome(Invitation):
    def __init__(self, run: Callable[[str], None], open_file: Callable[[Path], object], recent: Sequence[str]) -> None:
        ways: list[Way] = [
            ("New character", "For a player: one sheet, on this laptop.", lambda: run("new_character")),
            ("New campaign", "For a DM: any number of casters on one clock.", lambda: run("new_campaign")),
            ("Open…", "A campaign, or a character that your DM sent.", lambda: run("open")),
            ("Try the sample", "Your own copy of a campaign in mid-ambush.", lambda: run("sample")),
        ]
        about = (
            "Spellcasters for AD&D 2nd edition, under the Tryll and Xar`raj rules. Everything you do is saved at "
            "once, and can be undone."
        )
        super().__init__("tryllmagic", about, ways, emblem=True)
        if recent:
            self.column.addSpacing(8)
            files = [
                Button(literal(Path(each).stem, 22), partial(open_file, Path(each)), why=each) for each in recent[:3]
            ]
            self.column.addLayout(across(caption("Recent"), *files, STRETCH))


def empty_campaign(run: Callable[[str], None]) -> Invitation:
    ways: list[Way] = [
        ("Add a character…", "Copy one from paper, or make one up.", lambda: run("add")),
        ("Generate an NPC…", "Scores, spells and a name, in seconds.", lambda: run("generate")),
        ("Import…", "From a file that a player sent.", lambda: run("import")),
    ]
    return Invitation("Nobody is here yet", "A campaign holds your players' characters and your NPCs.", ways)


def hidden(run: Callable[[str], None]) -> Invitation:
    return Invitation(
        "Hidden from players",
        "",
        [("Show secrets", "Or press F12. Players' characters stay in view.", lambda: run("hide"))],
    )


class PlainSheet(Card):
    """For someone without magic."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self._watch = desk, Watch()
        self.page, self.face = reader("Sheet"), Face(140)
        layout = across(self.page, down(self.face, STRETCH), grow=self.page)
        layout.setContentsMargins(PAD, PAD, PAD, PAD)
        self.setLayout(layout)
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def refresh(self) -> None:
        who, rules, muted = self.desk.who, self.desk.campaign.rules, theme.colour("muted").name()
        if who is None or not self._watch.moved(self.desk.current, rules, self.desk.hiding, muted):
            return

        def figures(values: dict[str, object]) -> str:
            names = "".join(f"<td width='16%' style='color:{muted}'>{name}</td>" for name in values)
            return f"<tr>{names}</tr><tr>{''.join(f'<td><h2>{value}</h2></td>' for value in values.values())}</tr>"

        scores = figures({ability.title(): getattr(who, ability) for ability in ABILITIES})
        saves = figures(
            {"THAC0": combat.thac0(rules, who)} | dict(zip(combat.SAVES, combat.saves(rules, who), strict=True))
        )
        texts = {
            "About": " · ".join(filter(None, [who.race, who.alignment, who.deity])),
            "Equipment": who.equipment,
            "Notes": who.notes,
            "Secret notes": who.secret_notes,
        }
        words = "".join(
            f"<p style='white-space:pre-wrap'><span style='color:{muted}'>{title}</span><br>{escape(text)}</p>"
            for title, text in texts.items()
            if text
        )
        hint = (
            f"<p style='color:{muted}'>{escape(who.name)} has no magic. Equipment, notes and a portrait go under "
            "Details.</p>"
        )
        self.page.setHtml(f"<table width='100%' cellpadding=2>{scores}{saves}</table>{words or hint}")
        self.face.show_portrait(who.portrait)
        self.face.setVisible(bool(who.portrait))
