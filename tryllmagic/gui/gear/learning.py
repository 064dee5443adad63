"""Learning a spell from a scroll or a captured book."""

from tryllmagic.gui.forms.roll_dialog import RollDialog
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Choice
from tryllmagic.gui.widgets.layout import titled
from tryllmagic.gui.widgets.text import short
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.spells.book import Learn, unlearned_in


def learn_from(session: Session, who: Character, item: Item) -> None:
    spells = unlearned_in(session.campaign, who, item)
    spell = Choice("Spell", {each.id: f"{short(each.name, 50)} (level {each.level})" for each in spells})
    dialog = RollDialog(
        session,
        f"Learn from {item.name}",
        "Try to learn",
        lambda: [Learn(who=who.id, spell=spell.value, source=item.id)],
        "The book keeps the spell." if item.kind == "book" else "The spell fades from it, learned or not.",
    )
    dialog.add(titled(spell))
    dialog.watch(spell)
    dialog.start(spell if spells[1:] else None)
