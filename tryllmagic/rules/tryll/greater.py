"""The Greater path: spells paid for with manna, gems or life force."""

from collections.abc import Mapping, Sequence

from tryllmagic.rules.character.figures import figure
from tryllmagic.rules.character.wounds.health import lethal, lose_life
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Scene
from tryllmagic.rules.magic.kind import Magic, Outlook, Pool, Price, Stretch, seen_casting
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.classes import CharacterClass
from tryllmagic.rules.model.magic import Greater
from tryllmagic.rules.model.spell import Spell, SpellWay
from tryllmagic.rules.spells.slots import slot_levels
from tryllmagic.rules.tryll import gems as gem_rules
from tryllmagic.rules.tryll import manna, sleep
from tryllmagic.rules.tryll.charging import charging_rule
from tryllmagic.rules.tryll.manna import state
from tryllmagic.rules.words import listing, ordinal

HP_A_LEVEL = 2
EXPERIENCE_SHARE = 90


def _life_force(campaign: Campaign, spell: Spell, short: int) -> int:
    return HP_A_LEVEL * (short if campaign.rules.settings.life_force_pays_shortfall else spell.level)


def _beyond_level(campaign: Campaign, who: Character, spell: Spell) -> bool:
    return campaign.rules.settings.cast_only_slot_levels and spell.level not in slot_levels(
        campaign.rules, who, *who.classes
    )


def gems_for_shortfall(who: Character, spell: Spell) -> dict[str, int] | None:
    """The least tapping that would pay for a spell, fullest gem first, for the window to offer."""
    short, taps = spell.level - state(who).points, {}
    for gem in sorted(who.gems, key=lambda gem: -gem.stored):
        if short > 0 and gem.stored:
            taps[gem.name] = min(short, gem.stored)
            short -= gem.stored
    return taps if short <= 0 else None


class GreaterPath(Magic):
    title = "Greater path"
    adjective = "Greater"
    open_to = "single-classed mages and clerics"
    features = frozenset({"points", "gems", "drain", "specialists", "daily"})

    def suits(self, own: Sequence[CharacterClass | None]) -> bool:
        return len(own) == 1 and own[0] is not None and own[0].greater_path

    def begin(self, campaign: Campaign, who: Character) -> Greater:
        return Greater(sleep=sleep.newcomer(campaign), points=manna.maximum(campaign.rules, who))

    def pool(self, campaign: Campaign, who: Character) -> Pool:
        return Pool("Manna", "manna", state(who).points, manna.maximum(campaign.rules, who))

    def explain_pool(self, campaign: Campaign, who: Character) -> str:
        return f"{manna.most_manna(campaign.rules, who).summed}\nA spell costs its level in manna."

    def outlook(self, campaign: Campaign, who: Character) -> Outlook:
        outlook, reserve = manna.outlook(campaign, who), manna.reserve(who)
        return outlook._replace(text=f"{outlook.text} Gems hold {reserve} more.".strip()) if reserve else outlook

    def risks(self, campaign: Campaign, who: Character) -> list[str]:
        per = "point that you lack" if campaign.rules.settings.life_force_pays_shortfall else "level of the spell"
        lines = [
            f"Six hours' sleep refills the pool, {sleep.how_often(campaign)}.",
            f"Without enough manna you can cast from life force: pay {HP_A_LEVEL} hit points for each {per}. "
            f"On a d100 above {figure(campaign, who, 'system_shock').value}, half is lost for good.",
            f"Experience counts {EXPERIENCE_SHARE}%, on the {self.experience_chart(campaign, who.class_name)}'s chart.",
        ]
        return lines + ([charging_rule(campaign.rules)] if who.gems else [])

    def plain_cost(self, spell: Spell) -> str:
        return f"{spell.level or 'no'} manna"

    def price(
        self, campaign: Campaign, who: Character, way: SpellWay, gems: Mapping[str, int], overruled: bool = False
    ) -> Price:
        spell = way.spell
        points, tapped, cost = state(who).points, sum(gems.values()), self.plain_cost(spell)
        if _beyond_level(campaign, who, spell) and not overruled:
            return Price("level too high", "muted")
        if not spell.level:
            return Price(cost)
        short = spell.level - tapped - points
        if short <= 0:
            pooled = f"{spell.level - tapped} manna + " * (tapped < spell.level)
            return Price(cost, leaves=f"{pooled}{tapped} from gem" if tapped else f"{points} → {-short} manna")
        loss, reserve = _life_force(campaign, spell, short), manna.reserve(who)
        why = f"It costs {cost}. {who.name} has {points}" + (f", and {reserve} in gems." if reserve else ".")
        if points + reserve >= spell.level:
            return Price(f"{cost}, by gem", "warn", risk="life_force", why=why)
        deadly = ", fatal" if loss >= lethal(campaign.rules, who) else ""
        return Price(f"{loss} hp, life force{deadly}", "harm", risk="life_force", why=why)

    def cast(self, scene: Scene, who: Character, way: SpellWay, gems: Mapping[str, int], casts: str) -> bool:
        spell = way.spell
        scene.require(
            not _beyond_level(scene.campaign, who, spell),
            f"In this campaign {who.name} cannot yet cast {ordinal(spell.level)}-level spells.",
        )
        tapped, taps = gem_rules.tap(who, gems)
        from_gems = sum(gems.values())
        if from_gems > spell.level:
            raise Refusal(f"{spell.name} costs {spell.level} manna, and the gems named would give {from_gems}.")
        mine = state(who).but(sleep=sleep.broken(state(who).sleep))
        from_pool = min(mine.points, spell.level - from_gems)
        short = spell.level - from_gems - from_pool
        paid = tapped.but(magic=mine.but(points=mine.points - from_pool))
        sources = ([f"{from_pool} manna"] if from_pool else []) + taps
        if not short:
            scene.put(paid)
            spent = listing(sources) or self.plain_cost(spell)
            scene.say(
                f"{casts} for {spent}, leaving {state(paid).points}{' in the pool' * bool(taps)}.",
                who,
                public=seen_casting(scene, who),
            )
            return True
        if not scene.settings.life_force_pays_shortfall:
            paid, sources = who.but(magic=mine), []
        loss = _life_force(scene.campaign, spell, short)
        price = f"{loss} hp of life force"
        scene.say(
            f"{casts} for {listing([*sources, price])}.", who, tone="harm", mark=price, public=seen_casting(scene, who)
        )
        lose_life(scene, paid, loss)
        return True

    def learn(self, scene: Scene, who: Character, spell: Spell) -> bool:

        from tryllmagic.rules.tryll import learning  # late

        return learning.learn(scene, who, spell)

    def pass_time(self, campaign: Campaign, who: Character, stretch: Stretch) -> Character:
        return who.but(magic=manna.recharge(campaign, who, stretch))

    def shift_clock(self, campaign: Campaign, who: Character, minutes: int) -> Character:
        last = state(who).last_drain
        tally = sleep.on_arrival(campaign, state(who).sleep, minutes)
        return who.but(magic=state(who).but(sleep=tally, last_drain=None if last is None else last + minutes))

    def experience_chart(self, campaign: Campaign, class_name: str) -> str:
        return class_name if campaign.rules.settings.clerics_use_own_chart else "mage"

    def experience_share(self) -> int:
        return EXPERIENCE_SHARE
