"""What is on someone's sheet, in the order in which it is read."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING

from tryllmagic.gui import dice
from tryllmagic.gui.character.sheet import edits
from tryllmagic.gui.character.sheet.entry import Deed, Entry, Look, Section, Shown
from tryllmagic.gui.character.sheet.identity import identity
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.character.attacks import Attack, attacks
from tryllmagic.rules.character.bestiary import as_it_fights
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.character.figures import SAVE_TITLES, armour_at_times, figure, with_category
from tryllmagic.rules.character.remarks import remarks
from tryllmagic.rules.character.scores import explain_score, gives, written
from tryllmagic.rules.character.skills.powers import abilities
from tryllmagic.rules.encounter.worth import xp_for
from tryllmagic.rules.engine.figure import Sometimes
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.modifiers import ABILITIES, ROGUE_SKILLS, Changed, Stat
from tryllmagic.rules.spells.knowing import barred_in_book
from tryllmagic.rules.words import capital, listing

if TYPE_CHECKING:
    from tryllmagic.rules.character.rolls.checks import Group, Rollable

DICE = "dices"
_FEATS = ("open_doors", "bend_bars", "resurrection")
_ORDINARY = 10


def _heading(title: str, edits_from: str = "") -> Iterator[Entry]:
    yield Entry(f"heading {title}", Shown("heading", title))
    if edits_from:
        why = "Type over these figures. Tab goes on to the next."
        name = f"Edit {title.lower()}"
        yield Entry(name, Shown("link", "Edit", icon="pencil"), lambda: why, name, edits_from=edits_from)


def _particulars(attack: Attack, full: bool) -> tuple[str, ...]:
    parts = [f"{attack.per_round} a round"] * (full or attack.per_round != "1")
    if full:
        parts += [f"large {attack.damage_large}"] * (attack.dice != attack.dice_large)
        parts += [f"speed {attack.speed}"] * (attack.speed is not None)
        parts += [f"range {'/'.join(map(str, attack.ranges))}"] * bool(attack.ranges)
    if attack.ammunition:
        parts.append(f"{attack.ammunition.quantity:,} left")
    return tuple(parts)


def _rollables(campaign: Campaign, who: Character) -> "list[Rollable]":
    from tryllmagic.rules.character.rolls.checks import rollables  # late

    return rollables(campaign, who)


class Contents:
    """With room for the `full` sheet, it also has what is otherwise in a tooltip or under Skills."""

    def __init__(self, session: Session, run: Callable[[str], None], who: Character, full: bool) -> None:
        self._session, self._run, self._who, self._full = session, run, who, full
        self._campaign = session.campaign
        self._own = as_it_fights(who) is who  # a zombie's figures are not the victim's to change
        self._worked = cache(partial(figure, self._campaign, who))
        first, *others = (self._worked(save).sometimes for save in SAVE_TITLES)
        self._on_all_saves = [each for each in first if all(each in its for its in others)]

    def sections(self) -> list[Section]:
        head = [*identity(self._session, self._run, self._who, self._full), *self._tiles()]
        if is_monster(self._who):
            middle = [self._attacks(), self._saves(), self._stat_block(), self._special(), self._scores()]
        else:
            middle = [self._scores(), self._saves(), self._attacks(), self._chances()]
        parts = [*middle, self._remarks(), self._abilities()]
        return [head, *filter(None, map(list, parts))]

    def _roll(self, group: "Group", key: str, text: str) -> list[Deed]:
        def roll() -> None:
            if who := self._session.who:
                every = _rollables(self._session.campaign, who)
                dice.rolling.roll(self._session, who, next(e for e in every if (e.group, e.key) == (group, key)))

        return [Deed(text, roll)]

    def _figure(
        self, stat: Stat, look: Look, title: str, icon: str = "", group: "Group | None" = None
    ) -> Iterator[Entry]:
        who, its = self._who, self._worked(stat)
        aside = tuple(self._in_brief(e) for e in its.sometimes if e not in self._on_all_saves) if look == "row" else ()
        bonus_to: Changed = "hit" if stat == "thac0" else stat
        yield Entry(
            stat,
            Shown(look, title, str(its), aside, icon=DICE if group else icon),
            lambda: with_category(stat, its.in_full),
            capital(its.title),
            self._roll(group, stat, "Roll it") if group else (),
            edits.figure(who, stat, its.value) if self._own else None,
            bonus_to if self._own and not its.typed else None,
        )
        if its.typed and not is_monster(who):  # all of a monster's are stated
            yield Entry(
                f"typed {stat}",
                Shown("typed", "typed ×"),
                lambda: self._if_given_up(stat),
                f"Typed {its.title}",
                [Deed("Work it out again", lambda: self._session.do(edits.give_up(who, stat)))],
            )

    def _in_brief(self, bonus: Sometimes) -> str:
        return str(bonus) if self._full else str(bonus).replace(" against ", " vs ").replace(" it can be ", " ")

    def _if_given_up(self, stat: Stat) -> str:
        worked = figure(self._campaign, self._who.but(typed={}), stat)
        return f"It was typed, and follows neither scores nor gear. Otherwise:\n{worked.explained}"

    def _tiles(self) -> Iterator[Entry]:
        yield from self._figure("ac", "tile", "AC", "shield")
        yield from self._figure("thac0", "tile", "THAC0", "sword")
        yield from self._figure("move", "tile", "Move", "footprints")
        for at, words in enumerate(armour_at_times(self._worked("ac"))[: None if self._full else 1]):
            yield Entry(f"ac at times {at}", Shown("words", words, tone="muted"), lambda: self._worked("ac").in_full)

    def _scores(self) -> Iterator[Entry]:
        who, rules = self._who, self._campaign.rules
        beast = is_monster(who)
        if beast and all(getattr(who, each) == _ORDINARY for each in ABILITIES if each != "intelligence"):
            return
        yield from _heading("Abilities", "strength")
        for ability in ABILITIES:
            given = () if beast else tuple(gives(rules, who, ability)) or ("no bonus",)
            yield Entry(
                ability,
                Shown("score" if self._full and given else "tile", ability[:3].title(), written(who, ability), given),
                partial(explain_score, rules, who, ability),
                ability.title(),
                self._roll("score", ability, "Roll a check"),
                edits.score(who, ability),
                ability,
            )

    def _saves(self) -> Iterator[Entry]:
        yield from _heading("Saving throws", "death" * self._own)
        for save, title in SAVE_TITLES.items():
            yield from self._figure(save, "row", title, group="save")
        for at, each in enumerate(self._on_all_saves):
            why = partial("For {}.".format, each.source)
            yield Entry(f"all saves {at}", Shown("words", f"All {each}", tone="muted"), why)
        if self._worked("magic_resistance").value:
            yield from self._figure("magic_resistance", "row", "Magic resistance", group="score")

    def _attacks(self) -> Iterator[Entry]:
        every = attacks(self._campaign, self._who)
        yield Entry("heading Attacks", Shown("heading", "Attacks", "THAC0 · damage" * bool(every)))
        for each in every:
            yield Entry(
                f"attack {each.name}",
                Shown(
                    "row",
                    capital(each.name),
                    f"{each.thac0} · {each.damage}",
                    _particulars(each, self._full),
                    icon=DICE,
                ),
                partial(getattr, each, "explained"),
                f"{each.name}, THAC0 and damage",
                self._roll("attack", each.name, "Roll the attack"),
                edits.stated_damage(self._who, each.name) if self._own else None,
                "hit" if each.item else None,
            )
        if not every:
            gear = Deed("Go to the gear", partial(self._run, "tab_Gear"))
            yield Entry("unarmed", Shown("words", "No weapon in hand", tone="muted"), deeds=[gear])

    def _chances(self) -> Iterator[Entry]:
        campaign, who = self._campaign, self._who
        fails = self._worked("spell_failure").value
        if self._full or fails or "system_shock" in who.typed:
            yield from _heading("Chances")
            yield from self._figure("system_shock", "row", "System shock", group="score")
        if fails or (self._full and "spell_failure" in who.typed):
            yield from self._figure("spell_failure", "row", "Spell failure")
        for each in _rollables(campaign, who) if self._full else ():
            if each.group == "skill" or each.key in _FEATS:
                yield Entry(
                    f"chance {each.key}",
                    Shown("row", each.title, str(each.figure), icon=DICE),
                    partial(getattr, each.figure, "in_full"),
                    deeds=self._roll(each.group, each.key, "Roll it"),
                    bonus_to=next((skill for skill in ROGUE_SKILLS if skill == each.key), None),
                )

    def _stat_block(self) -> Iterator[Entry]:
        who, body = self._who, as_it_fights(self._who)
        worth = xp_for(self._campaign, body)
        facts = [
            (body.hit_dice or body.level, edits.words(who, "hit_dice", "Hit Dice")),
            (body.size, edits.words(who, "size", "Size", list("TSMLHG"))),
            (body.morale, edits.number(who, "morale", "Morale", who.morale, 1, 20)),
            ("mindless" if body.mindless else body.intelligence, edits.score(who, "intelligence")),
            (body.other_moves, edits.words(who, "other_moves", "Other moves")),
            (
                body.regenerates and f"{body.regenerates} hp a round",
                edits.number(who, "regenerates", "Regenerates", who.regenerates),
            ),
            (f"{worth:,}", edits.number(who, "xp_value", "Experience value", worth, most=10**9)),
        ]
        yield from _heading("Stat block", "Hit Dice" * self._own)
        for value, edit in facts:
            if value or edit.title in ("Hit Dice", "Morale"):
                yield Entry(edit.title, Shown("row", edit.title, str(value or "–")), edit=edit if self._own else None)

    def _special(self) -> Iterator[Entry]:
        if special := as_it_fights(self._who).special:
            yield from _heading("Special")
            details = [Deed("Change it…", partial(self._run, "details"))] * self._own
            for at, line in enumerate(filter(str.strip, special.splitlines()[:20])):
                yield Entry(f"special {at}", Shown("note", line), lambda: special, deeds=details)

    def _abilities(self) -> Iterator[Entry]:
        if is_monster(who := self._who):
            return
        found = [*abilities(self._campaign, who), who.other_moves, who.special[:300]]
        found += [f"Regenerates {who.regenerates} hp a round"] * bool(who.regenerates)
        found += [f"Speaks {listing(who.languages)}"] * (self._full and bool(who.languages))
        if self._full and any(found):
            yield from _heading("Race and class")
        for at, text in enumerate(filter(None, found)):
            yield Entry(
                f"ability {at}", Shown("note" if self._full else "words", text, tone="plain" if self._full else "muted")
            )

    def _remarks(self) -> Iterator[Entry]:
        campaign, who = self._campaign, self._who
        found = remarks(campaign, who)
        if who.specialist and (barred := barred_in_book(campaign, who)):
            found.append(f"Of a barred school: {listing((spell.name for spell in barred), 6)}.")
        found += [f"Shifted {who.evil} toward evil."] * bool(who.evil)
        for at, text in enumerate(found):
            shown = Shown("note", text, tone="warn", icon="triangle-alert")
            yield Entry(f"remark {at}", shown, lambda: "Only a remark: the figures count as they were entered.")
