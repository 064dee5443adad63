"""An aim in the making: who is ticked, and what has been typed for each."""

from collections.abc import Iterable
from typing import Literal

from tryllmagic.gui.session.session import Session
from tryllmagic.gui.session.shorthand import as_percentile, in_a_box
from tryllmagic.rules.character.rolls.checks import circumstances
from tryllmagic.rules.effects.aim import Aim, Takes
from tryllmagic.rules.effects.aiming_later import AimRunning, Land
from tryllmagic.rules.effects.describing import figures_at
from tryllmagic.rules.effects.offering import RecordDice, dice_to_roll, other_side, spares_caster
from tryllmagic.rules.effects.prospects import Prospect, prospects
from tryllmagic.rules.engine.dice import Roll
from tryllmagic.rules.engine.figure import Sometimes
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.model.base import MOST_BONUS
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character, Timer
from tryllmagic.rules.model.effects import Shot
from tryllmagic.rules.views.players_view import players_view
from tryllmagic.rules.words import TURN, count

Box = Literal["missiles", "totals", "hits", "resist", "saves"]
_DICE: dict[Box, Roll] = {"hits": Roll("To hit", 20), "resist": Roll("Resistance", 100), "saves": Roll("Save", 20)}


class Draft:
    """`work_out` brings `aim`, `prospects` and `faults` up to date with the rest."""

    def __init__(self, session: Session, shot: Shot, timer: Timer | None = None) -> None:
        self.session, self.shot, self._timer = session, shot, timer
        self._before = self._stands_on = session.document.campaign
        self._lapses = self._before.minute + TURN if shot.ends is None else shot.ends
        self._began_hidden = session.hiding
        self.begun = False  # the user has chosen a target, and has not applied it yet
        self.quiet = False  # it keeps to one line until the user takes it up
        self._overtaken = False  # something else was played meanwhile, so it is an undo step of its own
        self.dice, self.missiles = dice_to_roll(shot), figures_at(shot.does, shot.level).missiles
        self.ticked: dict[str, bool] = {}  # everyone who is listed, by id
        self.total = ""
        self.typed: dict[tuple[Box, str], str] = {}
        self.takes: dict[str, Takes] = {}
        self.held: dict[str, set[Sometimes]] = {}
        self.roll_to_hit = shot.does.when == "hit"
        self.aim = self._applied = Aim()
        self.prospects: dict[str, Prospect] = {}
        self.faults: dict[tuple[Box, str] | None, str] = {}  # None: the total's
        self._worked_from: tuple[object, ...] = ()

    @property
    def campaign(self) -> Campaign:
        """As it was before anything landed, and as far as it may be shown."""
        return players_view(self._before).campaign if self.session.hiding else self._before

    @property
    def stale(self) -> bool:
        """Something else has been played or undone."""
        return self.session.document.campaign is not self._stands_on

    def catch_up(self) -> bool:
        """What the user has begun outlasts other play, though not an undo of the cast or the spell's end."""
        document = self.session.document
        over = self._lapses < document.campaign.minute
        if (
            not self.begun
            or self.landed
            or over
            or all(step.campaign is not self._before for step in document.history.past)
        ):
            return False
        self._before = self._stands_on = document.campaign
        self.ticked = {each: ticked for each, ticked in self.ticked.items() if self._before.character(each)}
        self._overtaken, self._worked_from = True, ()
        return True

    @property
    def landed(self) -> bool:
        return self._stands_on is not self._before

    @property
    def adds_nothing(self) -> bool:
        """It has landed, and nothing has been typed or chosen since: applying it would only roll again."""
        return self.landed and not self.faults and self.aim == self._applied

    @property
    def secret(self) -> bool:
        """It would give away an NPC, or what an item is, so it waits until secrets are shown."""
        if not self.session.hiding:
            return False
        caster = self._before.character(self.shot.caster)
        unknown = caster and not self._began_hidden and not all(item.identified for item in caster.items)
        return (
            bool(unknown) or not self._before.with_players(caster) or not all(map(self.campaign.character, self.ticked))
        )

    @property
    def veiled(self) -> bool:
        """It has an NPC whose figures are hidden, on which the others' results may depend."""
        return self.session.hiding and not all(map(self.campaign.with_players, self.listed))

    @property
    def listed(self) -> list[Character]:
        return [who for each in self.ticked if (who := self.campaign.character(each))]

    @property
    def rolled_for_each(self) -> bool:
        return bool(self.missiles) and sum(self.ticked.values()) > 1

    @property
    def only_records(self) -> bool:
        """A player with one sheet has dice for foes who are not in her file."""
        return self.session.solo and self.dice is not None and not any(self.ticked.values()) and not self.landed

    def add(self, people: Iterable[Character], as_band: bool = False) -> None:
        new = [who for who in people if not self.ticked.get(who.id)]
        if len(new) == 1 and figures_at(self.shot.does, self.shot.level).most_targets == 1:
            self.ticked = dict.fromkeys(self.ticked, False)  # the one who is chosen takes the other's place
        self.takes = other_side(self.campaign, self.shot, [w for w in new if w.id not in self.ticked]) | self.takes
        self.ticked |= {who.id: not (as_band and spares_caster(self.shot, who)) for who in new}

    def take_over(self, aim: Aim) -> None:
        self.add(filter(None, map(self.campaign.character, aim.targets)))
        self.total = "" if aim.total is None else str(aim.total)

    def sometimes(self, who: Character) -> list[Sometimes]:
        its = self.prospects.get(who.id)
        return circumstances(its.save.sometimes) if its and its.save else []

    def _boxes(self, box: Box, targets: tuple[str, ...]) -> dict[str, int]:
        """What can be taken from a column. The rest goes into `faults`."""
        read: dict[str, int] = {}
        for each in targets:
            if text := self.typed.get((box, each)):
                try:
                    read[each] = self._checked(box, each, text, sum(read.values()))
                except Refusal as refusal:
                    self.faults[box, each] = refusal.reason
        return read

    def _checked(self, box: Box, target: str, text: str, above: int) -> int:
        number = in_a_box(as_percentile(text) if box == "resist" else text)
        if box == "missiles" and above + number > self.missiles:
            raise Refusal(f"{self.shot.name} has only {count(self.missiles, 'missile')}.")
        if box == "totals" and (dice := self.prospects[target].dice):
            dice.checked(number)
        return _DICE[box].checked(number) if box in _DICE else number

    def work_out(self) -> None:
        targets, self.faults = tuple(each for each, ticked in self.ticked.items() if ticked), {}
        bonuses = {each: sum(one.bonus for one in self.held[each]) for each in targets if each in self.held}
        aim = Aim(
            targets=targets,
            bonuses={each: max(-MOST_BONUS, min(MOST_BONUS, bonus)) for each, bonus in bonuses.items()},
            takes={each: self.takes[each] for each in targets if each in self.takes},
            missiles=self._boxes("missiles", targets) if self.rolled_for_each else {},
            roll_to_hit=self.roll_to_hit,
            immunities=True,
        )
        # What each needs does not depend on the dice, so typing them costs nothing however many there are.
        if self._worked_from != (self.session.hiding, aim):
            self._worked_from = self.session.hiding, aim
            self.prospects = {its.who.id: its for its in prospects(self.campaign, self.shot, aim)}
        own = tuple(each for each, its in self.prospects.items() if its.dice and targets[1:])
        self.aim = aim.but(
            total=self._total(),
            totals=self._boxes("totals", own),
            hits=self._boxes("hits", targets) if self.roll_to_hit else {},
            resist=self._boxes("resist", targets),
            saves=self._boxes("saves", tuple(each for each, its in self.prospects.items() if its.save)),
        )

    def _total(self) -> int | None:
        if self.dice and self.total and not self.rolled_for_each:
            try:
                return self.dice.checked(in_a_box(self.total))
            except Refusal as refusal:
                self.faults[None] = refusal.reason
        return None

    def action(self) -> Action:
        if self.only_records:
            return RecordDice(shot=self.shot, total=self.aim.total, roll_to_hit=self.roll_to_hit)
        aiming = self.aim.aiming()
        if self._timer:
            return AimRunning(who=self.shot.caster or "", name=self._timer.name, ends=self._timer.ends).but(**aiming)
        return Land(shot=self.shot).but(**aiming)

    def apply(self) -> None:
        """Raises a Refusal."""
        self.work_out()
        if self.stale:
            raise Refusal(f"Something else has happened since {self.shot.name}.")
        if self.faults:
            raise Refusal(next(iter(self.faults.values())))
        action, begun, self.begun = self.action(), self.begun, False
        try:
            if self._timer or self._overtaken:
                self.session.play([action])
            else:
                self.session.add_to_last([action], anew=self.landed)
        except Refusal:
            self.begun = begun
            raise
        self._stands_on, self._applied = self.session.document.campaign, self.aim
