"""What someone in a fight can do besides their spells, as a row of buttons, with their special abilities."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from tryllmagic.gui import aiming
from tryllmagic.gui.encounter.attack_plan import attackers
from tryllmagic.gui.gear.kinds import icon_of
from tryllmagic.gui.gear.using import use_or_choose
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.buttons import Button, MenuButton, add_item
from tryllmagic.gui.widgets.change_detector import Watch
from tryllmagic.gui.widgets.keys import RESOLVE_KEY, SPOIL_KEY, spelled
from tryllmagic.gui.widgets.layout import STRETCH, across, down
from tryllmagic.gui.widgets.text import Label, literal
from tryllmagic.rules.character.attacks import attacks, usual_attacks
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.inventory import counted
from tryllmagic.rules.character.skills.turning import turns_as
from tryllmagic.rules.encounter.initiative import declared_words, due, fighters, rounds_to_go
from tryllmagic.rules.encounter.morale import morale_of
from tryllmagic.rules.items.uses import Use, every_use, price_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.roster.revealing import Reveal
from tryllmagic.rules.views.secrets import out_of_sight
from tryllmagic.rules.words import capital, count

_BUTTONS, _SPACE = 6, 4
_LAST = {"scroll": 1, "potion": 2}


class Option(NamedTuple):
    text: str
    icon: str
    why: str
    run: Callable[[], object]
    look: str = ""


def _declared(session: Session, who: Character, run: Callable[[str], None]) -> Iterator[Option]:
    campaign, combatant = session.campaign, session.campaign.combatant(who.id)
    if combatant and (declared := combatant.declared):
        left = rounds_to_go(campaign, declared)
        why = f"It has {count(left, 'round')} to go." if left else f"Carry it out. {RESOLVE_KEY}"
        look = "primary" if combatant is due(campaign) and not declared.hurt else ""
        yield Option(
            f"Resolve {declared_words(campaign, declared)}", "sparkles", spelled(why), partial(run, "resolve"), look
        )
        yield Option(
            "Spoil",
            "triangle-alert",
            spelled(f"It has no effect, and is still paid for. {SPOIL_KEY}"),
            partial(run, "spoil"),
            "danger" * declared.hurt,
        )
        yield Option("Withdraw", "undo-2", "It is not begun after all, and costs nothing.", partial(run, "withdraw"))


def _uses(session: Session, who: Character, beside: QWidget) -> Iterator[Option]:
    """A button for each power and each thing, with what is drunk or read last."""
    campaign, things = session.campaign, dict[str, list[Use]]()
    for use in every_use(campaign, who):
        things.setdefault(use.item.id if use.item else use.key, []).append(use)
    for uses in sorted(things.values(), key=lambda uses: _LAST.get(uses[0].item.kind if uses[0].item else "", 0)):
        item, prices = uses[0].item, [price_of(campaign, who, use) for use in uses]
        why = "\n".join(f"{use.name} ({price.text}). {use.full}" for use, price in zip(uses, prices, strict=True))
        look = "refused" * all(price.tone == "muted" for price in prices)
        if item:
            text = counted(item) + f" ({item.charges})" * (item.charges is not None)
            below = beside.rect().bottomLeft()
            yield Option(text, icon_of(item), why, partial(use_or_choose, session, who, item, beside, below), look)
        else:
            yield Option(uses[0].name, "sparkles", why, partial(aiming.using.use, session, who, uses[0]), look)


def _options(session: Session, who: Character, run: Callable[[str], None], beside: QWidget) -> Iterator[Option]:
    """The most pressing first."""
    campaign, morale = session.campaign, morale_of(session.campaign, who)
    yield from _declared(session, who, run)
    if morale and morale.due:
        yield Option("Check morale", "flag", f"{capital(morale.why)}.", partial(run, "morale"), "danger")
    if out_of_sight(campaign, who):
        seen = [Reveal(who=each.id) for each in attackers(campaign, who) if not each.player]
        yield Option("Reveal", "eye", "The players cannot see them yet.", partial(session.do, *seen))
    if who.casts and (usual := usual_attacks(attacks(campaign, who))):
        text = f"{capital(usual[0].name)}, {usual[0].damage}" + f" and {len(usual) - 1} more" * bool(usual[1:])
        yield Option(text, "sword", usual[0].explained, partial(run, "tab_Attack"))
    yield from _uses(session, who, beside)
    if turns_as(who) and any(as_it_fights(other).undead for _, other in fighters(campaign)):
        yield Option("Turn undead", "crown", "", partial(run, "turn_undead"))
    if morale and not morale.due and as_it_fights(who).morale:  # an unrated caster keeps the line for spells
        yield Option(f"Morale {morale.rating}", "flag", "Check it now.", partial(run, "morale"))


@per_state
def options(session: Session, who: Character, run: Callable[[str], None], beside: QWidget) -> list[Option]:
    return list(_options(session, who, run, beside))


class TurnStrip(QWidget):
    def __init__(self, session: Session, run: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.session, self._run = session, run
        self._options: list[Option] = []
        self._fitting, self._looks = 0, Watch()
        self._buttons = [Button("", partial(self._press, at)).small() for at in range(_BUTTONS)]
        self._more = MenuButton("More", self._fill).small()
        self._more.setAccessibleName("More to do")
        self.special = Label(role="small", folds=True)
        self.special.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(down(self.special, across(*self._buttons, self._more, STRETCH, space=_SPACE), space=4))

    def _press(self, at: int) -> None:
        self._options[at].run()

    def _fill(self, menu: QMenu) -> None:
        for option in self._options[self._fitting :]:
            add_item(menu, literal(option.text, 60), option.run)

    def foresee(self, who: Character) -> None:
        options(self.session, who, self._run, self)
        self.special.foresee(capital(as_it_fights(who).special))

    def show_for(self, who: Character) -> None:
        self._options = options(self.session, who, self._run, self)
        special = capital(as_it_fights(who).special)
        self.special.show_text(special, why=special)
        self.special.setVisible(bool(special))
        if self._looks.moved([(each.text, each.icon, each.why, each.look) for each in self._options]):
            for button, option in zip(self._buttons, self._options, strict=False):
                button.show_as(literal(option.text, 200), option.look, option.why)
                button.with_icon(option.icon)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        widths = [button.sizeHint().width() + _SPACE for button in self._buttons[: len(self._options)]]
        whole = len(widths) == len(self._options) and sum(widths) <= self.width()
        room = self.width() - (0 if whole else self._more.sizeHint().width())
        self._fitting = max(at for at in range(len(widths) + 1) if not at or sum(widths[:at]) <= room)
        for at, button in enumerate(self._buttons):
            button.setVisible(at < self._fitting)
        self._more.setVisible(not whole)
