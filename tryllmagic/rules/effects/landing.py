"""A spell or a power reaches its targets."""

from collections.abc import Callable
from functools import cache

from tryllmagic.rules.character.ending_effects import after_attacking, end_effect
from tryllmagic.rules.character.inventory import wears_the_unknown
from tryllmagic.rules.character.wounds.health import slay, tell_change_of_state, with_hp
from tryllmagic.rules.character.wounds.hit_points import wound
from tryllmagic.rules.character.wounds.regeneration import leaves_scars
from tryllmagic.rules.effects import lasting
from tryllmagic.rules.effects.aim import Aim, by_id
from tryllmagic.rules.effects.amounts import Amount
from tryllmagic.rules.effects.describing import figures_at
from tryllmagic.rules.effects.prospects import (
    Prospect,
    Share,
    damage_dice,
    damage_of,
    deals_now,
    given_total,
    main_dice,
    prospects,
    share_if_saved,
)
from tryllmagic.rules.engine.dice import Roll, needed_on_d20
from tryllmagic.rules.engine.events import Aimed, Landed
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.model.base import Tone
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import KILLS, Effect, Shot
from tryllmagic.rules.words import brief, count, signed

DISPEL_ON = 11


def _die(scene: Scene, key: str, sides: int, given: int | None) -> int:
    return scene.dice.roll(Roll(key, sides, minor=True, aside=True)) if given is None else given


def _fell(target: Character, face: int, needed: int) -> str:
    return f"({face})" if wears_the_unknown(target) else f"({face}, needing {signed(needed)})"


def tell_total(scene: Scene, shot: Shot, dice: Amount, gives: str, about: str | None) -> None:
    whose = shot.name + ("'" if shot.name.endswith("s") else "'s")
    scene.say(f"{whose} {dice} gives {gives}.", *filter(None, [scene.campaign.character(about)]))


class _Landing:
    def __init__(self, scene: Scene, shot: Shot, aim: Aim) -> None:
        self.scene, self.shot, self.aim = scene, shot, aim
        self.figures, self.main = figures_at(shot.does, shot.level), main_dice(shot)
        self.rolled: Callable[[Amount], int] = cache(self._roll)  # once for all targets

    def _roll(self, amount: Amount) -> int:
        what = self.main[0] if self.main and amount == self.main[1] else ""
        total = self.aim.total if what and self.aim.total is not None else amount.roll(self.scene.dice, what or "Dice")
        if what and not amount.is_fixed:
            tell_total(self.scene, self.shot, amount, f"{total} {what}", self.shot.caster or self.aim.targets[0])
        return total

    def _defend(self, its: Prospect) -> tuple[Share, str]:
        """What the dice leave for this target to take, and how."""
        scene, aim, who, name = self.scene, self.aim, its.who, self.shot.name
        if its.spared:
            return "nothing", f"{its.spared}, and {name} passes by"
        if self.figures.hit_dice and its.hit_dice > self.rolled(self.figures.hit_dice):
            return "nothing", f"is beyond the Hit Dice of {name}"
        how = ""
        if its.hit_on:
            face = _die(scene, "To hit", 20, aim.hits.get(who.id))
            if face < its.hit_on:
                return "nothing", f"is missed by {name} {_fell(who, face, its.hit_on)}"
            how = f"is hit by {name} {_fell(who, face, its.hit_on)}"
        if its.resists and (face := _die(scene, "Resistance", 100, aim.resist.get(who.id))) <= its.resists:
            return "nothing", f"resists {name} ({face} against {its.resists}%)"
        if its.save is None:
            return "all", how
        face = _die(scene, "Save", 20, aim.saves.get(who.id))
        saved = face >= its.save.value
        how = f"{'saves' if saved else 'fails to save'} against {name} {_fell(who, face, its.save.value)}"
        return share_if_saved(self.shot) if saved else "all", how

    def reach(self, its: Prospect) -> None:
        scene, who, does, figures = self.scene, its.who, self.shot.does, self.figures
        (share, how), but = self._defend(its), ""
        if (ruled := self.aim.takes.get(who.id)) and (who.state != "dead" or does.raises):
            how = "" if how.startswith("is ") and not its.hit_on else how
            share, but = ruled, "but by the DM's ruling " * (bool(how) and ruled != share)
        opening, source = (f"{who.name} {how}, {but}", "") if how else (f"{who.name} ", f" from {self.shot.name}")
        then = opening + ("" if but else "and ") if how else ""
        told, ward = len(scene.entries), lasting.ward_of(who)
        amount = damage_dice(figures, its, share)
        if share == "all" and does.condition == KILLS:
            scene.say(f"{then}is slain." if how else f"{who.name} is slain by {self.shot.name}.", who)
            slay(scene, who)
            return
        if share != "nothing" and amount and deals_now(self.shot):
            damage = damage_of(figures, its, share, self._own_roll(its, amount))
            own = f" ({count(its.missiles, 'missile')}, {amount})" if its.missiles else f" ({amount})" * does.fades
            if not its.missiles and own and (stranger := self._stranger_to(who)):
                scene.say(f"{self.shot.name} deals {amount} to {who.name}.", who, stranger)
                own = ""
            mark, own = f"takes {damage} damage", own + " (halved by nature)" * its.halved
            who = wound(scene, who, damage, f"{opening}{mark}{source}{own}", mark, leaves_scars(who, does.damage_type))
            if ward and (ward := lasting.ward_of(who)):
                who = lasting.spend_uses(scene, who, ward, its.missiles or 1)
        if share in ("all", "half") and deals_now(self.shot):
            who = self._heal(who, share)
        if share == "all":
            who = self._lift(who)
        if share in ("all", "opposite") and who.state != "dead":
            self._leave(who, share, then if len(scene.entries) == told else "")
        if len(scene.entries) == told:
            untouched = f"takes nothing from {self.shot.name}" if share != "all" else f"is reached by {self.shot.name}"
            how += f", {but or 'and '}takes {'all' if share == 'all' else 'nothing'}" * bool(how and ruled)
            scene.say(f"{who.name} {how or untouched}.", who, tone="good", mark="saves" * how.startswith("saves"))

    def _own_roll(self, its: Prospect, amount: Amount) -> int:
        if amount is not its.dice:
            return self.rolled(amount)
        total = given_total(self.aim, its)
        return amount.roll(self.scene.dice, "Damage") if total is None else total

    def _heal(self, who: Character, share: Share) -> Character:
        scene, figures = self.scene, self.figures
        if not (figures.heal or figures.heals_all) or not (
            who.alive or (who.state == "dead" and self.shot.does.raises)
        ):
            return who
        gain = max(0, self.rolled(figures.heal)) if figures.heal else who.max_hp - who.hp
        after = scene.put(with_hp(scene.rules, who, who.hp + (gain // 2 if share == "half" else gain)))
        mark = f"heals {after.hp - who.hp} hp"
        text = f"{who.name} {mark} from {self.shot.name}, and is at {signed(after.hp)} of {after.max_hp}."
        scene.say(text, who, tone="good", mark=mark)
        tell_change_of_state(scene, who, after)
        return after

    def _lift(self, who: Character) -> Character:
        """What it cures or dispels. A caster's own spells always go."""
        scene, shot = self.scene, self.shot
        for effect in who.effects:
            if effect.condition in shot.does.cures:
                who = end_effect(scene, who, effect, f"is ended by {shot.name}")
            elif shot.does.dispels and shot.caster and effect.caster == shot.caster and effect.level is not None:
                who = end_effect(scene, who, effect, "is dispelled")
            elif shot.does.dispels and effect.untold:
                face = _die(scene, "Dispelling", 20, None)
                scene.say(f"The DM knows whether {effect.name} on {who.name} holds against {shot.name} ({face}).", who)
            elif shot.does.dispels and effect.level is not None:
                face, need = _die(scene, "Dispelling", 20, None), needed_on_d20(DISPEL_ON + effect.level - shot.level)
                if face >= need:
                    who = end_effect(scene, who, effect, f"is dispelled ({face})")
                else:
                    scene.say(f"{effect.name} on {who.name} holds against {shot.name} ({face}).", who)
        return who

    def _leave(self, who: Character, share: Share, opening: str) -> None:
        scene, shot, does, figures = self.scene, self.shot, self.shot.does, self.figures
        modifiers, temp_hp = figures.changes
        if shot.ends is None and not (modifiers or temp_hp or does.condition or figures.uses):
            return
        if share == "opposite":
            modifiers = tuple(each.but(amount=-each.amount) for each in modifiers if each.op == "+")
        effect = Effect(
            name=shot.name,
            spell=shot.spell,
            caster=shot.caster,
            level=shot.level,
            ends=shot.ends,
            gist=does.gist,
            harmful=share == "opposite" or does.on == "foe",
            modifiers=modifiers,
        )
        if share == "all":
            effect = effect.but(
                condition=lasting.condition_called(does.condition),
                temp_hp=max(0, self.rolled(temp_hp)) if temp_hp else 0,
                uses=max(1, self.rolled(figures.uses)) if figures.uses else None,
                stops_attacks=does.stops_attacks,
                stops_missiles=does.stops_missiles,
                bears=figures.bears,
                until_attack=does.until_attack,
            )
        lasting.put_on(scene, who, effect)
        words = lasting.what_it_does(effect.but(condition=""))
        state = effect.condition or ("affected" if opening else f"under {shot.name}")
        words = ": ".join(filter(None, [shot.name * bool(effect.condition and not opening), words]))
        lasts = "" if shot.ends is None else f", for {brief(max(1, shot.ends - scene.campaign.minute))}"
        text = f"{opening or who.name + ' '}is {state}{f' ({words})' * bool(words)}"
        self._tell(who, text, lasts, "warn" if effect.harmful else "magic", state)

    def _stranger_to(self, who: Character) -> Character | None:
        """An NPC who casts at the players' own. The spell's dice or its length would tell their level."""
        campaign = self.scene.campaign
        caster = campaign.character(self.shot.caster)
        return caster if campaign.with_players(who) and not campaign.with_players(caster) else None

    def _tell(self, who: Character, text: str, lasts: str, tone: Tone, state: str) -> None:
        about, public = [who], lasting.for_players(state)
        if lasts and (stranger := self._stranger_to(who)):
            about, public = [who, stranger], f"{text}."
        self.scene.say(f"{text}{lasts}.", *about, tone=tone, mark=state, public=public)


def land(scene: Scene, shot: Shot, aim: Aim) -> None:
    aim, told = by_id(scene.campaign, aim), len(scene.entries)
    if not scene.landing:
        prospects(scene.campaign, shot, aim)  # for its refusals
        scene.events.append(Aimed(shot, aim.aiming()))
        return
    if shot.does.is_an_attack and (caster := scene.campaign.character(shot.caster)):
        after_attacking(scene, caster)  # it may have been cast before, and be aimed only now
    landing = _Landing(scene, shot, aim)
    for its in prospects(scene.campaign, shot, aim):
        landing.reach(its)
    scene.events.append(Landed(tuple(scene.entries[told:])))
