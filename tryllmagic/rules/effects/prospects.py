"""What each target of a spell faces before the dice: what they need, and their exact chances."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Literal, NamedTuple

from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.creature_kinds import may_be
from tryllmagic.rules.character.defences import from_spell
from tryllmagic.rules.character.experience import shares
from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.hit_dice import hit_dice_of
from tryllmagic.rules.character.scores import look_up, named
from tryllmagic.rules.character.skills.turning import is_undead
from tryllmagic.rules.character.wounds.regeneration import is_killed_by
from tryllmagic.rules.effects.aim import Aim, Takes, by_id
from tryllmagic.rules.effects.amounts import Amount
from tryllmagic.rules.effects.describing import Figures, figures_at, save_of
from tryllmagic.rules.engine.dice import needed_on_d20
from tryllmagic.rules.engine.figure import Figure, Part
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import KILLS, Shot
from tryllmagic.rules.words import count

Share = Literal[Takes, "instead"]  # "instead": what those who save take


class Prospect(NamedTuple):
    who: Character
    spared: str  # why it passes them by, such as "is undead"
    hit_on: int | None
    resists: int  # a percentage
    save: Figure | None  # what their d20 has to reach
    dice: Amount | None  # of their own, where missiles or a fading bolt give each target some
    missiles: int
    hit_dice: int  # theirs, and those of all the weaker targets
    halved: bool  # by their nature, and again if they save


def deals_now(shot: Shot) -> bool:
    return shot.does.when != "later"


def main_dice(shot: Shot) -> tuple[str, Amount] | None:
    """The one roll for which the table can give a total, and what it is of."""
    its = figures_at(shot.does, shot.level)
    dealt = {
        "hp left" if its.leaves else "damage": its.volley,
        "healing": its.heal,
        "damage if saved": its.saved_damage,
    }
    lasting = {"temporary hp": its.changes.temp_hp, "uses": its.uses, "Hit Dice": its.hit_dice}
    every = dealt | lasting if deals_now(shot) else lasting | dealt
    return next(((name, amount) for name, amount in every.items() if amount), None)


def _save(campaign: Campaign, shot: Shot, its: Figures, who: Character, aim: Aim) -> Figure | None:
    does, save = shot.does, save_of(shot.does)
    willing = does.on in ("self", "ally") and who.id not in aim.saves
    if save is None or willing or not (deals_now(shot) or does.condition or does.modifiers):
        return None
    own = figure(campaign, who, save)
    parts = [Part(-its.save_modifier, shot.name), Part(-aim.bonuses.get(who.id, 0), "the circumstances")]
    parts += [Part(-each, count(len(aim.targets), "target")) for each in does.save_by_count[len(aim.targets) - 1 :][:1]]
    if does.mind and not is_monster(who):
        parts.append(Part(-look_up(campaign.rules, who, "wisdom", "defence"), named(who, "wisdom")))
    poison = [each for each in own.sometimes if does.save_against == "poison" and each.when == "against poison"]
    parts += [Part(-each.bonus, each.source) for each in poison]
    others = tuple(each for each in own.sometimes if each.when not in ("against poison", "against mind magic"))
    return own._replace(parts=(*own.parts, *parts), sometimes=others)


def _spared(shot: Shot, aim: Aim, who: Character) -> str:
    does = shot.does
    if who.state == "dead" and not does.raises:
        return "is dead"
    if does.missiles and (ward := next((each for each in who.effects if each.stops_missiles), None)):
        return f"is behind {ward.name}"
    if does.spares_undead and is_undead(who):
        return "is undead"
    if does.only and not any(may_be(who, kind) for kind in does.only):
        return "is not undead" if does.only == ("undead",) else f"is no {' or '.join(does.only)}"
    if does.most_hit_dice is not None and hit_dice_of(as_it_fights(who)).attacks_as > does.most_hit_dice:
        return "has too many Hit Dice"
    return "is immune" if aim.immunities and from_spell(shot, who) == "nothing" else ""


def _missiles(its: Figures, aim: Aim) -> dict[str, int]:
    """Those that were not sent at anyone are dealt round the other targets."""
    left, others = its.missiles - sum(aim.missiles.values()), [e for e in aim.targets if e not in aim.missiles]
    if left < 0:
        raise Refusal(f"There {'is' if its.missiles == 1 else 'are'} {count(its.missiles, 'missile')} to send.")
    return aim.missiles | dict(zip(others, shares(left, len(others)), strict=True))


def prospects(campaign: Campaign, shot: Shot, aim: Aim) -> list[Prospect]:
    """`aim` is by id. Raises a Refusal for a total that the dice cannot give."""
    does, its, caster = shot.does, figures_at(shot.does, shot.level), campaign.character(shot.caster)
    people, sent = [who for each in aim.targets if (who := campaign.character(each))], _missiles(its, aim)
    hit_dice, so_far, found = dict[str, int](), 0, list[Prospect]()
    for who in sorted(people, key=lambda who: as_it_fights(who).level) if its.hit_dice else ():
        if not _spared(shot, aim, who) and aim.takes.get(who.id) != "nothing":
            hit_dice[who.id] = so_far = so_far + max(1, as_it_fights(who).level)
    reached = 0
    for at, who in enumerate(people):
        dice, spared, hit_on = None, _spared(shot, aim, who), None
        if its.most_targets and not spared and aim.takes.get(who.id) != "nothing":
            reached += 1
            spared = f"is beyond the limit of {count(its.most_targets, 'target')}" * (reached > its.most_targets)
        if its.damage and (its.missiles or does.fades):
            dice = its.damage.repeated(sent[who.id]) if its.missiles else its.damage.lessened(at)
            spared = spared or ("" if dice.most else "is not reached")
        if does.when == "hit" and caster and (aim.roll_to_hit or who.id in aim.hits):
            hit_on = needed_on_d20(figure(campaign, caster, "thac0").value - figure(campaign, who, "ac").value)
        resists = 0 if does.on in ("self", "ally") else figure(campaign, who, "magic_resistance").value
        save = _save(campaign, shot, its, who, aim)
        halved = aim.immunities and who.id not in aim.takes and from_spell(shot, who) == "half"
        found.append(Prospect(who, spared, hit_on, resists, save, dice, sent[who.id], hit_dice.get(who.id, 0), halved))
    _check_totals(shot, aim, found)
    return found


def _check_totals(shot: Shot, aim: Aim, every: list[Prospect]) -> None:
    own = {each.who.id: each.dice for each in every if each.dice}
    for each, total in aim.totals.items():
        if each not in own:
            raise Refusal(f"{shot.name} is rolled once for all its targets. Give “total”.")
        own[each].checked(total)
    if aim.total is None:
        return
    if (main := main_dice(shot)) is None:
        raise Refusal(f"{shot.name} has no dice to give a total for.")
    if len(own) > 1 and not shot.does.fades:
        raise Refusal(f"{shot.name} is rolled for each target. Give “totals”, by name.")
    next(iter(own.values()), main[1]).checked(aim.total)


def given_total(aim: Aim, its: Prospect) -> int | None:
    """What the table has rolled for this target. Of dice that differ, `total` is the first target's."""
    return aim.totals.get(its.who.id, aim.total if its.dice is None or its.who.id == aim.targets[0] else None)


def total_of(amount: Amount, shot: Shot, aim: Aim, its: Prospect) -> int | None:
    """What the table has rolled of these dice, if they are ones for which it can give a total."""
    main = main_dice(shot)
    return given_total(aim, its) if amount is its.dice or (main and amount == main[1]) else None


def share_if_saved(shot: Shot) -> Share:
    return "instead" if shot.does.saved_damage else "half" if shot.does.on_save == "half" else "nothing"


def damage_dice(figures: Figures, its: Prospect, share: Share) -> Amount | None:
    return figures.saved_damage if share == "instead" else its.dice or figures.damage


def damage_of(figures: Figures, its: Prospect, share: Share, rolled: int) -> int:
    whole = max(0, its.who.hp + its.who.temp_hp - rolled if figures.leaves and share != "instead" else rolled)
    whole //= 2 if its.halved else 1
    return whole // 2 if share == "half" else 0 if share == "nothing" else whole


class Chances(NamedTuple):
    saves: Fraction  # if it is rolled
    dies: Fraction


def _reaching(need: int, given: int | None) -> Fraction:
    return Fraction(min(20, max(0, 21 - need)), 20) if given is None else Fraction(given >= need)


def chances(campaign: Campaign, shot: Shot, aim: Aim, its: Prospect) -> Chances:
    """Exactly, given the dice that the table has rolled. `aim` is by id."""
    figures, who = figures_at(shot.does, shot.level), its.who
    saves = _reaching(its.save.value, aim.saves.get(who.id)) if its.save else Fraction(0)

    def of(amount: Amount, happens: Callable[[int], bool]) -> Fraction:
        total = total_of(amount, shot, aim, its)
        return amount.chance(happens) if total is None else Fraction(happens(total))

    def kills(share: Share, rolled: int) -> bool:
        return is_killed_by(campaign.rules, who, damage_of(figures, its, share, rolled), shot.does.damage_type)

    def dies(share: Share) -> Fraction:
        if share == "all" and shot.does.condition == KILLS:
            return Fraction(1)
        amount = damage_dice(figures, its, share)
        return of(amount, partial(kills, share)) if amount and deals_now(shot) else Fraction(0)

    if who.state == "dead":
        return Chances(saves, Fraction(0))
    if who.id in aim.takes:
        return Chances(saves, dies(aim.takes[who.id]))
    rolled = aim.resist.get(who.id)
    reached = Fraction(100 - its.resists, 100) if rolled is None else Fraction(rolled > its.resists)
    reached *= (not its.spared) * (_reaching(its.hit_on, aim.hits.get(who.id)) if its.hit_on else 1)
    if figures.hit_dice:
        reached *= of(figures.hit_dice, lambda rolled: rolled >= its.hit_dice)
    return Chances(saves, reached * (saves * dies(share_if_saved(shot)) + (1 - saves) * dies("all")))


def chances_by_target(campaign: Campaign, shot: Shot, aim: Aim) -> dict[str, Chances]:
    aim = by_id(campaign, aim)
    return {its.who.id: chances(campaign, shot, aim, its) for its in prospects(campaign, shot, aim)}
