"""What a spell will do to one target, as far as the table's dice have settled it."""

from typing import NamedTuple

from tryllmagic.rules.character.wounds.hit_points import wounded
from tryllmagic.rules.character.wounds.regeneration import is_killed_by, leaves_scars
from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.effects.amounts import Amount
from tryllmagic.rules.effects.describing import figures_at
from tryllmagic.rules.effects.prospects import (
    Prospect,
    Share,
    chances,
    damage_dice,
    damage_of,
    deals_now,
    share_if_saved,
    total_of,
)
from tryllmagic.rules.encounter.initiative import declared_words
from tryllmagic.rules.model.base import Tone
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.effects import HELPLESS, KILLS, Shot
from tryllmagic.rules.words import listing, signed


class Result(NamedTuple):
    text: str
    tone: Tone


class _Preview:
    def __init__(self, campaign: Campaign, shot: Shot, aim: Aim, its: Prospect) -> None:
        self.campaign, self.shot, self.aim, self.its = campaign, shot, aim, its
        self.figures = figures_at(shot.does, shot.level)

    def ends(self, amount: Amount) -> tuple[int, int]:
        """The least and the most that it can still give."""
        total = total_of(amount, self.shot, self.aim, self.its)
        return (amount.least, amount.most) if total is None else (total, total)

    def escape(self) -> str:
        """How it is sure to pass them by."""
        its, aim, pool = self.its, self.aim, self.figures.hit_dice
        if its.spared:
            return its.spared
        if pool and its.hit_dice > self.ends(pool)[1]:
            return "is beyond its Hit Dice"
        if its.hit_on and aim.hits.get(its.who.id, 20) < its.hit_on:
            return "is missed"
        return "resists" if its.resists and aim.resist.get(its.who.id, 101) <= its.resists else ""

    def doubt(self) -> str:
        """What has yet to happen before it reaches them."""
        its, aim, pool = self.its, self.aim, self.figures.hit_dice
        if pool and its.hit_dice > self.ends(pool)[0]:
            return f" on {its.hit_dice} or more"
        if its.hit_on and its.who.id not in aim.hits:
            return " if hit"
        return " unless it is resisted" if its.resists and its.who.id not in aim.resist else ""

    def damages(self, share: Share) -> list[int]:
        amount = damage_dice(self.figures, self.its, share)
        if not amount or share == "nothing" or not deals_now(self.shot):
            return []
        return [damage_of(self.figures, self.its, share, each) for each in self.ends(amount)]

    def hit_points(self, share: Share) -> str:
        """What they are left with."""
        who, heal = self.its.who, self.figures.heal
        scarring = leaves_scars(who, self.shot.does.damage_type)
        left = {wounded(self.campaign.rules, who, damage, scarring).hp for damage in self.damages(share)}
        if not left and share in ("all", "half") and (heal or self.figures.heals_all) and deals_now(self.shot):
            gains = self.ends(heal) if heal else (who.max_hp - who.hp,)
            left = {min(who.max_hp, who.hp + gain // (2 if share == "half" else 1)) for gain in gains}
        return " to ".join(map(signed, sorted(left)))

    def kills(self, share: Share) -> bool:
        least = min(self.damages(share), default=0)
        return is_killed_by(self.campaign.rules, self.its.who, least, self.shot.does.damage_type)

    def outcome(self, share: Share) -> str:
        does, who = self.shot.does, self.its.who
        if share == "opposite":
            return "takes the opposite"
        parts = [f"{signed(who.hp)} → {left}"] if (left := self.hit_points(share)) else []
        if share != "all":
            return "".join(parts) or "unaffected"
        cured = [each.name for each in who.effects if each.condition in does.cures]
        magic = [each.name for each in who.effects if does.dispels and each.level is not None]
        parts += ["dies" if does.condition == KILLS else does.condition]
        parts += [f"ends {listing(cured)}" * bool(cured), f"may dispel {listing(magic)}" * bool(magic)]
        idle = "nothing to end" if does.cures or does.dispels else "affected"
        return ", ".join(filter(None, parts)) or idle

    def threat(self, share: Share) -> str:
        combatant = self.campaign.combatant(self.its.who.id)
        harmed = any(self.damages(share)) or (share == "all" and self.shot.does.condition in HELPLESS)
        if combatant and combatant.declared and harmed:
            return f"; {declared_words(self.campaign, combatant.declared)} is threatened"
        return ""

    def result(self) -> Result:
        its, who, face = self.its, self.its.who, self.aim.saves.get(self.its.who.id)
        ruled = self.aim.takes.get(who.id) if who.state != "dead" or self.shot.does.raises else None
        if not ruled and (escape := self.escape()):
            return Result(escape, "muted" if its.spared else "good")
        saved = None if ruled or face is None or its.save is None else face >= its.save.value
        share: Share = ruled or (share_if_saved(self.shot) if saved else "all")
        opening = "" if saved is None else "saves, " if saved else "fails, "
        open_save = its.save is not None and face is None and not ruled
        if chances(self.campaign, self.shot, self.aim, its).dies == 1:
            return Result("dies either way" if open_save else f"{opening}dies", "harm")
        if open_save and self.kills("all") and not self.doubt():
            return Result(f"dies, or {self.outcome(share_if_saved(self.shot))} if saved", "harm")
        text = opening + self.outcome(share) + ("" if ruled else self.doubt())
        if open_save:
            left = self.hit_points(share_if_saved(self.shot))
            text += f", or {left} if saved" if left else " unless saved"
        text += "; halved by nature" * its.halved
        threat = self.threat(share)
        return Result(text + threat, "warn" if threat else "good" if saved else "plain")


def result_so_far(campaign: Campaign, shot: Shot, aim: Aim, its: Prospect) -> Result:
    """Such as "saves, 32 → 15". `aim` is by id."""
    return _Preview(campaign, shot, aim, its).result()
