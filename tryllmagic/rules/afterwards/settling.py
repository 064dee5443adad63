"""The one action that settles a fight."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from tryllmagic.rules.afterwards import reckoning
from tryllmagic.rules.afterwards.reckoning import NO_FIGHT, Fate
from tryllmagic.rules.afterwards.spoils import Lot, all_spoils
from tryllmagic.rules.afterwards.taking import Taking
from tryllmagic.rules.afterwards.treasure import put_price
from tryllmagic.rules.character.levels import AwardXp
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.encounter.worth import xp_for
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.items.hoards import hoard_in_words
from tryllmagic.rules.model.aftermath import Aftermath
from tryllmagic.rules.model.base import MAX_AWARD, Frozen, People, fold
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.items import Gold, Hoard
from tryllmagic.rules.roster.adding import remove
from tryllmagic.rules.words import count, listing


def worth_of(campaign: Campaign, beaten: Iterable[Character]) -> int:
    return min(MAX_AWARD, sum(xp_for(campaign, who) for who in beaten))


class Portion(Frozen):
    thing: str  # its name, or a coin such as "gp"
    to: str | None = None  # None: it is split among those who share
    quantity: Annotated[int, Field(ge=1)] | None = None  # None: all that is left


def _lot_called(lots: list[Lot], name: str) -> Lot:
    found = [lot for lot in lots if lot.key == name] or [lot for lot in lots if fold(lot.name) == fold(name)]
    if found[1:]:
        raise Refusal(f"Several unlike things are called {name}. Give an id: {listing(lot.key for lot in found)}.")
    if not found:
        raise Refusal(f"The defeated have no {name}. There is: {listing(lot.name for lot in lots) or 'nothing'}.")
    return found[0]


class Settle(Action):
    """What is left out is as the page would offer it, except that no spoils move unless they are named."""

    do: Literal["afterwards"] = "afterwards"
    label = "experience and spoils"

    defeated: People | None = None
    award: Annotated[int, Field(ge=0, le=MAX_AWARD)] | None = None
    among: People | None = None
    give: Annotated[tuple[Portion, ...], Field(max_length=10_000)] = ()
    prices: dict[str, Gold] = {}  # of each, by a thing's name
    unidentified: bool = False
    fates: dict[str, Fate] = {}

    def apply(self, scene: Scene) -> None:
        campaign = scene.campaign
        if (aftermath := campaign.aftermath) is None:
            raise Refusal(NO_FIGHT)
        foes = {who.id: who for who in reckoning.others(campaign)}

        def foe(name: str) -> Character:
            if (who := scene.find(name)).id not in foes:
                raise Refusal(f"{who.name} was no foe in the last fight.")
            return who

        beaten = _once(reckoning.still_to_count(campaign) if self.defeated is None else map(foe, self.defeated))
        among = _once(reckoning.usual_sharers(campaign) if self.among is None else map(scene.find, self.among))
        fates = {each: reckoning.usual_fate(campaign, who, each in beaten) for each, who in foes.items()}
        fates |= {foe(name).id: fate for name, fate in self.fates.items()}
        searched = [w for w in foes.values() if reckoning.can_be_searched(campaign, w, w.id in beaten, fates[w.id])]
        self._award(scene, list(beaten.values()), list(among.values()))
        taking = self._hand_out(scene, searched, list(among.values()))
        for_good = (each for each, who in beaten.items() if who.state == "dead" and not reckoning.may_return(who))
        settled = Aftermath(
            fought=aftermath.fought,
            settled=True,
            counted=tuple(dict.fromkeys((*aftermath.counted, *beaten))),
            bodies=tuple(dict.fromkeys((*aftermath.bodies, *for_good))),
            bookless=tuple(dict.fromkeys((*aftermath.bookless, *taking.bookless))),
            hoards=_left_behind(scene, taking.hoards.values()),
        )
        if settled != scene.campaign.aftermath:
            scene.change(aftermath=settled)
        _tidy(scene, fates)
        if not scene.entries and not aftermath.settled:
            scene.say("The fight brings no experience.", secret=True)

    def _award(self, scene: Scene, beaten: list[Character], among: list[Character]) -> None:
        if twice := [who for who in beaten if reckoning.is_counted(scene.campaign, who)]:
            scene.require(False, f"The experience for {together(twice)} has been awarded already.")
        worth = worth_of(scene.campaign, beaten)
        award = worth if self.award is None else self.award
        if beaten:
            scene.say(f"Defeated: {together(beaten)}, worth {worth:,} experience.", *beaten, secret=True)
        if award and not among:
            raise Refusal("Choose who shares the experience, or award none.")
        if award and among[1:]:
            text = f"{award:,} experience is split {count(len(among), 'way')}."
            scene.say(text, *among, tone="good", mark=f"{award:,} experience")
        for who in among if award else ():
            AwardXp(who=who.id, amount=reckoning.share_of(award, among)).apply(scene)

    def _hand_out(self, scene: Scene, searched: list[Character], among: list[Character]) -> Taking:
        lots = all_spoils(scene.campaign, searched) if self.give or self.prices else []
        for name, gold in self.prices.items():
            put_price(scene, _lot_called(lots, name), gold)
        taking = Taking(scene, self.unidentified)
        for portion in self.give:
            lot, takers = _lot_called(lots, portion.thing), among if portion.to is None else [scene.find(portion.to)]
            if not takers:
                raise Refusal(f"Choose who shares, or there is nobody to split {lot.name} among.")
            taking.share(lot, takers, portion.quantity)
        taking.tell()
        return taking


def _left_behind(scene: Scene, hoards: Iterable[Hoard]) -> tuple[Hoard, ...]:
    """The next fight's spoils take their place, so the journal keeps what they held."""
    rest = [each for each in hoards if not each.empty]
    for hoard in (each for each in rest if each not in reckoning.hoards(scene.campaign) or not each.left):
        scene.say(f"Left in the hoard “{hoard.name}”: {hoard_in_words(hoard)}.", secret=True)
    return tuple(each.but(left=True) for each in rest)


def _once(people: Iterable[Character]) -> dict[str, Character]:
    return {who.id: who for who in people}


def _tidy(scene: Scene, fates: dict[str, Fate]) -> None:
    told: dict[str, list[Character]] = {}
    for who, fate in ((scene.find(each), fate) for each, fate in fates.items()):
        if fate == "removed":
            told.setdefault("Removed from the campaign", []).append(who)
        elif who.away != (fate != "stays"):
            scene.put(who.but(away=not who.away))
            told.setdefault({"stays": "Brought back", "flees": "Fled", "away": "Put away"}[fate], []).append(who)
    if removed := {each for each, fate in fates.items() if fate == "removed"}:
        remove(scene, removed)
    for words, people in told.items():
        scene.say(f"{words}: {together(people)}.", *people, secret=True)
