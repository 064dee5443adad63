"""What the head of someone's page says of them as they now stand."""

from functools import partial
from typing import NamedTuple

from tryllmagic.gui.character.sheet import edits
from tryllmagic.gui.session.kept import per_state
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.paint import health_tone
from tryllmagic.gui.widgets.text import Why
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.character.figures import armour_at_times, explained, figure, saves
from tryllmagic.rules.character.wounds.health import SHOCK_RULE
from tryllmagic.rules.effects import lasting
from tryllmagic.rules.magic.kind import Badge, Pool, Room
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import SAVES
from tryllmagic.rules.tryll.draining import draining_rule
from tryllmagic.rules.views.badges import conditions, running
from tryllmagic.rules.views.next_step import next_step


class Reading(NamedTuple):
    """Of a meter. With no `maximum` to edit, it is counted from what is in memory."""

    pool: Pool
    tone: str
    why: str
    maximum: edits.Edit | None
    remark: str
    remark_why: Why


class Summary(NamedTuple):
    pool: Reading | None
    hp: Reading
    rooms: list[Room]
    badges: list[Badge]
    badges_why: str
    next_step: str


def _pool(campaign: Campaign, who: Character) -> Reading | None:
    kind = magic_of(who)
    if (pool := kind.pool(campaign, who)) is None:
        return None
    outlook = kind.outlook(campaign, who)
    most = edits.number(who, "max_points", f"Maximum {pool.unit}", pool.maximum) if "points" in kind.features else None
    return Reading(pool, pool.tone, kind.explain_pool(campaign, who), most, outlook.text, outlook.why)


def _hit_points(campaign: Campaign, who: Character) -> Reading:
    lost = who.hp_lost
    remarks = [f"+{who.temp_hp} temporary"] * bool(who.temp_hp) + [f"{lost} hp lost for good"] * bool(lost)
    remarks += [] if who.undead else [f"System shock {figure(campaign, who, 'system_shock')}"]
    return Reading(
        Pool("Hit points", "hp", who.hp, who.max_hp),
        health_tone(who.hp, who.max_hp),
        f"Maximum {who.max_hp}" + (f" = {who.max_hp + lost} − {lost} lost for good." if lost else "."),
        edits.number(who, "max_hp", "Maximum hit points", who.max_hp, 1),
        " · ".join(remarks),
        lambda: f"{explained(campaign, who, 'system_shock')}\n{SHOCK_RULE}",
    )


@per_state
def summary_of(session: Session, who: Character) -> Summary:
    campaign = session.campaign
    timers = running(campaign, who.timers + campaign.timers)
    why = [*(lasting.explained(campaign, effect) for effect in who.effects), *timers]
    return Summary(
        _pool(campaign, who),
        _hit_points(campaign, who),
        magic_of(who).rooms(campaign, who),
        [*conditions(campaign, who, timed=True), *((text, "magic") for text in timers)],
        "\n".join([f"A derani. {draining_rule(who)}", *why] if who.derani else why),
        "" if session.fighting else next_step(campaign, who) or "",
    )


@per_state
def facts_of(session: Session, who: Character) -> tuple[str, Why]:
    """Beside the name, where the sheet is out of sight."""
    campaign = session.campaign
    ac = figure(campaign, who, "ac")
    facts = [calling(who), f"AC {ac}", *armour_at_times(ac)[:1], f"THAC0 {figure(campaign, who, 'thac0')}"]
    facts.append(f"saves {'/'.join(map(str, saves(campaign, who)))}")
    facts += [f"shifted {who.evil} toward evil"] if who.evil else []
    facts += [f"spells fail {failure}%"] if (failure := figure(campaign, who, "spell_failure").value) else []
    words = " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts)
    return words, partial(explained, campaign, who, "ac", "thac0", *SAVES)
