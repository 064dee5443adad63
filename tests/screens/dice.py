"""Rolling, and the Skills tab."""

from tests.party import party
from tests.screens.catalogue import SCREENS, by_words
from tryllmagic.gui import dice
from tryllmagic.rules.character.checks import rollables


def rolling(screen, name, key, keys=""):
    def reach(table):
        who = table.campaign.named(name)
        what = next(each for each in rollables(table.campaign, who) if each.key == key)
        dice.rolling.roll(table.session, who, what)
        table.settle()
        table.type(keys)

    SCREENS[screen] = (lambda: party(name), reach)


def bonus(table):
    dice.bonuses.add_bonus(table.session, table.session.who, "saves")


rolling("roll-save", "Aelith", "spell")
rolling("roll-attack", "Hrolf", "Long bow")
rolling("roll-result", "Hrolf", "Long sword +2", "14\n")
by_words("roll-dice", "roll dice", make=lambda: party("Pip"))
by_words("turn-undead", "turn undead", make=lambda: party("Aldous"))
SCREENS["named-bonus"] = (lambda: party("Pip"), bonus)
