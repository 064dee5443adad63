"""The Greater path's pool: its maximum, and its return with sleep."""

from tryllmagic.rules.engine.figure import Figure, Part
from tryllmagic.rules.magic.kind import Outlook, Stretch
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.house_rules import HouseRules
from tryllmagic.rules.model.magic import Greater, Sleep
from tryllmagic.rules.model.tables import BEYOND
from tryllmagic.rules.spells.slots import LAST_ROW, slots
from tryllmagic.rules.tryll import sleep


def state(who: Character) -> Greater:
    assert isinstance(who.magic, Greater)
    return who.magic


def most_manna(rules: HouseRules, who: Character) -> Figure:
    row = min(who.level, LAST_ROW)
    if who.class_name == "cleric" and rules.settings.clerics_count_own_slots:
        own = sum(level * each.total for level, each in enumerate(slots(rules, who, who.classes[0]), 1))
        base = Part(own, "each slot times its level")
    else:
        base = Part(rules.by_level("manna", row, "manna"), f"level {row} on the manna table")
    beyond = Part((who.level - row) * rules.whole("manna", BEYOND, "manna"), f"the levels past {row}")
    return Figure("maximum", (base, beyond, Part(who.pool_adjustment, "the DM's ruling")), least=0)


def maximum(rules: HouseRules, who: Character) -> int:
    return most_manna(rules, who).value


def reserve(who: Character) -> int:
    return sum(gem.stored for gem in who.gems)


def _sleep_for(mine: Greater, most: int, minutes: int) -> Greater:
    tally = mine.sleep
    missing = tally.missing if tally.minutes else max(0, most - mine.points)
    total = tally.minutes + minutes
    due = missing * total // sleep.FULL - missing * tally.minutes // sleep.FULL
    gain = max(0, min(due, most - mine.points, most - tally.regained))
    tally = tally.but(minutes=total, missing=missing, regained=tally.regained + gain)
    return mine.but(points=mine.points + gain, sleep=tally)


def recharge(campaign: Campaign, who: Character, stretch: Stretch) -> Greater:
    mine = state(who)
    if sleep.untouched(campaign, mine.sleep, stretch):
        return mine

    def slept(tally: Sleep, minutes: int) -> Sleep:
        nonlocal mine
        mine = _sleep_for(mine.but(sleep=tally), maximum(campaign.rules, who), minutes)
        return mine.sleep

    asleep = stretch.activity == "sleep" and who.state == "awake"
    tally = sleep.count_sleep(campaign, mine.sleep, stretch, asleep, None if stretch.manna_dead else slept)
    return mine.but(sleep=tally)


def outlook(campaign: Campaign, who: Character) -> Outlook:
    mine, most = state(who), maximum(campaign.rules, who)
    why = sleep.explain_sleep(campaign, mine.sleep)
    if mine.points >= most:
        return Outlook("The pool is full.", why)
    if mine.sleep.minutes == sleep.FULL:
        return Outlook(sleep.already_slept(campaign), why)
    rested = _sleep_for(mine, most, sleep.FULL - mine.sleep.minutes)
    gain = rested.points - mine.points
    why += (
        f"\nThe {rested.sleep.missing} missing when the count starts come back evenly: "
        f"{rested.sleep.missing} × minutes ÷ 360. One day gives {most} at most; today has given {mine.sleep.regained}."
    )
    gives = "refill it" if rested.points == most else f"give {gain}" if gain else "give no more today"
    return Outlook(f"{sleep.sleep_needed(mine.sleep)} would {gives}.", why, waiting=True)
