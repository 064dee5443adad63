"""The searchable rules."""

from html import escape

from tryllmagic.gui.help.reading import Reading
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets import theme
from tryllmagic.gui.widgets.fields import QuickField
from tryllmagic.rules.model.tables import tables
from tryllmagic.rules.views import reference
from tryllmagic.search import Finder


class Reference(Reading):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Rules reference", "With this campaign's figures and rulings.")
        rules = session.campaign.rules
        self._topics = reference.topics(rules)
        told = {key for topic in self._topics for key in topic.tables}
        self._topics += [
            reference.Topic(each.group, each.title, "", (key,)) for key, each in tables().items() if key not in told
        ]
        self._finder = Finder(f"{topic.title} {topic.group} {topic.text}" for topic in self._topics)
        self._titles = Finder(topic.title for topic in self._topics)
        self.search = QuickField("Search the rules", hint="Search the rules")
        self.search.textChanged.connect(self._show)
        self.search.moved.connect(
            lambda rows: self.page.verticalScrollBar().setValue(self.page.verticalScrollBar().value() + 40 * rows)
        )
        self.add(self.search, self.page, grow=self.page)
        self._show()

    def _table(self, key: str) -> str:
        header, *rows = reference.table_rows(self.session.campaign.rules, key)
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
        # Of 2nd edition's long tables, only the best match is laid out, so that typing stays quick.
        long = [at for at in found if not self._topics[at].text]
        html = "".join(
            f"<h3 style='margin:18px 0 0'>{escape(topic.title)} "
            f"<small style='color:{muted}'>&nbsp;{escape(topic.group)}</small></h3>"
            f"<p style='margin:4px 0 0'>{escape(topic.text)}</p>{''.join(map(self._table, topic.tables))}"
            for at in found
            if at not in long[bool(typed) :]
            for topic in [self._topics[at]]
        )
        if more := [escape(self._topics[at].title) for at in long[bool(typed) :]]:
            html += f"<h3>More tables</h3><p>Type a title to see it: {'; '.join(more)}.</p>"
        self.page.setHtml(html or "Nothing in the rules matches.")


def rules_reference(session: Session) -> None:
    dialog = Reference(session)
    dialog.start(dialog.search)
