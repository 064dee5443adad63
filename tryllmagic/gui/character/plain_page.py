"""The sheet of someone without magic."""

from html import escape

from PySide6.QtCore import Qt

from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.cards import PAD, Card
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.face import Face
from tryllmagic.gui.widgets.fields import reader
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.rules.character.figures import SAVE_TITLES, figure
from tryllmagic.rules.model.modifiers import ABILITIES


class PlainSheet(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._watch = session, Watch()
        self.page, self.face = reader("Sheet"), Face(140)
        layout = across(self.page, down(self.face, STRETCH), grow=self.page)
        layout.setContentsMargins(PAD, PAD, PAD, PAD)
        self.setLayout(layout)
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def refresh(self) -> None:
        who, muted = self.session.who, theme.colour("muted").name()
        if who is None:
            return

        def figures(values: dict[str, object]) -> str:
            names = "".join(f"<td width='16%' style='color:{muted}'>{name}</td>" for name in values)
            return f"<tr>{names}</tr><tr>{''.join(f'<td><h2>{value}</h2></td>' for value in values.values())}</tr>"

        scores = figures({ability.title(): getattr(who, ability) for ability in ABILITIES})
        saving = {title: figure(self.session.campaign, who, save) for save, title in SAVE_TITLES.items()}
        fighting = figures({"THAC0": figure(self.session.campaign, who, "thac0"), **saving})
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
        html = f"<table width='100%' cellpadding=2>{scores}{fighting}</table>{words or hint}"
        if self._watch.moved(html):
            self.page.setHtml(html)
        self.face.show_portrait(who.portrait)
        self.face.setVisible(bool(who.portrait))
