"""What the window says, unasked, after an action."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import TypeVar

from PySide6.QtCore import QObject

from tryllmagic.gui import afterwards, aiming, character, spells, tryll
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.spells import casting
from tryllmagic.gui.widgets.keys import HIDE_KEY, spelled
from tryllmagic.gui.widgets.notice_bar import Notice, Offer
from tryllmagic.gui.widgets.text import short
from tryllmagic.rules.character.bestiary import levels_drained, on_a_hit
from tryllmagic.rules.character.experience import enough_for
from tryllmagic.rules.clock.resting import PassTime
from tryllmagic.rules.effects.by_hand import EndEffect
from tryllmagic.rules.encounter.order import has_fallen, together
from tryllmagic.rules.encounter.starting import breaking_off
from tryllmagic.rules.engine.events import (
    Answer,
    Attacked,
    Copied,
    EncounterEnded,
    Event,
    Expired,
    Hurt,
    Landed,
    LevelGained,
    MayEmbark,
    News,
    Released,
    Removed,
    Rested,
    RuledOn,
    Studied,
    TimePassed,
    TurnBegan,
    Turned,
)
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.journal import Entry
from tryllmagic.rules.spells.memorizing import study_time
from tryllmagic.rules.tryll.paths import counts_only_manna
from tryllmagic.rules.words import DAY, TURN, capital, count, listing, span

_MOST_NEWS = 5
_MOST_LETTERS = 260  # of a landing

Kind = TypeVar("Kind", bound=Event)


def _all(kind: type[Kind], events: Sequence[Event]) -> list[Kind]:
    return [event for event in events if isinstance(event, kind)]


class FollowUps(QObject):
    def __init__(self, session: Session, begin_turn: Callable[[str], None]) -> None:
        super().__init__(session)
        self.session, self._begin_turn = session, begin_turn
        self._studies: list[Studied] = []  # one after another, and the clock has not moved for them
        self._unasked: list[str] = []  # hurt by one blow, and still to be asked about

    def follow_up(self, events: Sequence[Event]) -> None:
        session, studies = self.session, _all(Studied, events)
        self._studies = [*self._studies, *studies] if studies else []
        if released := _all(Released, events):  # first, since a landing would take away any notice
            aiming.released.offer(session, released[-1].shot)
        if landed := _all(Landed, events):
            self._tell_landing(landed)
        if attacks := _all(Attacked, events):
            self._tell_attacks(attacks)
        if turns := _all(TurnBegan, events):
            self._begin_turn(turns[-1].who)
        if answers := _all(Answer, events):
            self._tell_answers(answers, [offer for each in _all(Turned, events) for offer in self._after_turning(each)])
        for ended in _all(EncounterEnded, events):
            afterwards.offer.after_a_fight(session, ended.fought)
        if study_time(studies):
            self._offer_time(study_time(self._studies), "In play, that is {} of study.")
        elif copied := _all(Copied, events):
            self._offer_time(copied[-1].days * DAY, "It is learned, and copying it takes {}.")
        elif risen := _all(LevelGained, events):
            self._offer_next_level(risen[-1].who, answers)
        elif passed := _all(MayEmbark, events):
            self._offer_embarking(passed[-1].who)
        elif removed := _all(Removed, events):
            session.tell(f"{count(len(removed), 'character')} removed.", "plain", ("&Undo", session.document.undo))
        elif spans := _all(TimePassed, events):
            woken = [each.who for each in _all(Rested, events)]
            self._tell_news(_all(News, events), woken, sum(each.minutes for each in spans))
        elif _all(RuledOn, events):
            self._offer_spoiling(self._unasked)
        elif hurt := {event.who for event in _all(Hurt, events)}:
            fighting = session.campaign.encounter.combatants if session.campaign.encounter else ()
            self._offer_spoiling([each.id for each in fighting if each.id in hurt])
        elif turns:
            self._offer_spoiling([turns[-1].who])  # the question may have been passed by

    def _tell_answers(self, answers: list[Answer], offers: list[Offer]) -> None:
        lines = list(self.session.readable(each.line for each in answers))
        if not lines:
            self.session.tell(spelled(f"The result is in the journal, for the DM alone ({HIDE_KEY})."))
            return
        # A line that is reworded for players has no headline, which might say more than it does.
        headline = answers[0].headline if lines == [each.line for each in answers] and not lines[1:] else ""
        text = " ".join(line["text"] for line in lines[:_MOST_NEWS])
        self.session.noticed.emit(Notice(text, lines[0].get("tone", "plain"), offers, headline=headline))

    def _after_turning(self, turned: Turned) -> list[Offer]:
        from tryllmagic.rules.encounter.turned_undead import overcome  # late

        steps = overcome(self.session.campaign, turned)
        verb = "&Destroy" if all(each.destroyed for each in steps) else "&Rout"
        return [(f"{verb} {len(steps) if steps[1:] else 'it'}", lambda: self.session.do(*steps))] if steps else []

    def _tell_landing(self, landed: list[Landed]) -> None:
        every = [line for each in landed for line in each.lines]
        if (who := self.session.who) and counts_only_manna(who) and [e.get("who") for e in every] == [(who.id,)]:
            return  # their own page shows it, and so does the journal's line that a notice would cover
        texts = [line["text"] for line in self.session.readable(iter(every))]
        told = [text for text, upto in zip(texts, accumulate(map(len, texts)), strict=True) if upto <= _MOST_LETTERS]
        if texts[len(told) :] and not self.session.hiding and (summary := self._summed_up(every)):
            self.session.tell(summary)
            return
        told = told or texts[:1]
        more = f"The journal has {len(texts) - len(told)} more." * (len(texts) > len(told))
        hidden = spelled(f"The {'rest' if told else 'result'} is in the journal, for the DM alone ({HIDE_KEY}).")
        self.session.tell(" ".join(filter(None, [*told, more, hidden * (len(texts) < len(every))])))

    def _summed_up(self, lines: list[Entry]) -> str:
        """Who came to what, where there are too many to tell one by one. Of the fallen, only that."""
        campaign, fates, alike = self.session.campaign, dict[str, list[str]](), dict[str, list[Character]]()
        for line in lines:
            if "mark" in line and "who" in line:
                fates.setdefault(line["who"][0], []).append(line["mark"])
        for who in filter(None, map(campaign.character, fates)):
            alike.setdefault(", ".join(fates[who.id][-has_fallen(who) :]), []).append(who)
        told = [f"{capital(fate)}: {together(people)}." for fate, people in alike.items()]
        dice = [line["text"] for line in lines[:1] if not fates.keys() & line.get("who", ())[:1]]
        return " ".join([*dice, *told[:_MOST_NEWS], "The journal has the rest."]) if told else ""

    def _tell_attacks(self, attacks: list[Attacked]) -> None:
        """In a line for each target. The tab and the journal have each blow."""
        session, told = self.session, []
        for target in filter(None, map(session.campaign.character, dict.fromkeys(each.target for each in attacks))):
            own = [each.damage for each in attacks if each.target == target.id]
            hits = [damage for damage in own if damage is not None]
            times = f" {len(hits)} of {len(own)} times" * bool(own[1:])
            damage = f" for {sum(hits)}" * bool(session.shown(target)) if any(hits) else ", and unharmed"
            falls = ", and falls" * has_fallen(target)
            told.append(f"{target.name} is hit{times}{damage}{falls}." if hits else f"{target.name} is missed.")
        told[_MOST_NEWS:] = ["The journal has the rest."] * bool(told[_MOST_NEWS:])
        besides = self._besides_damage(attacks)
        session.tell(" ".join(told + besides), "warn" if besides else "plain", *self._after_a_hit(attacks))

    def _wounds(self, attacks: list[Attacked]) -> Iterator[tuple[Character, Character]]:
        """Who has hurt whom, of those who are still alive."""
        for each in attacks:
            who, target = map(self.session.campaign.character, (each.who, each.target))
            if each.damage and who and target and target.alive:
                yield who, target

    def _besides_damage(self, attacks: list[Attacked]) -> list[str]:
        for who, _ in () if self.session.hiding else self._wounds(attacks):
            if clauses := on_a_hit(who):
                return [f"{who.name}: {short('; '.join(clauses), _MOST_LETTERS)}."]
        return []

    def _after_a_hit(self, attacks: list[Attacked]) -> list[Offer]:
        session = self.session
        for who, target in self._wounds(attacks):
            hits = sum(bool(one.damage) for one in attacks if one.target == target.id and one.who == who.id)
            if levels := levels_drained(who, target, hits):
                words = f"&Drain {levels} levels…" if levels > 1 else "&Drain a level…"
                return [(words, partial(character.experience.drain_level, session, target, levels))]
        return []

    def _offer_time(self, minutes: int, words: str) -> None:
        session = self.session
        pass_it = (
            "&Let the time pass",
            lambda: session.do(*breaking_off(session.campaign, minutes), PassTime(minutes=minutes, activity="rest")),
        )
        session.tell(f"{words.format(span(minutes))} The clock has not moved.", "plain", pass_it)

    def _offer_next_level(self, who_id: str, answers: list[Answer]) -> None:
        session, who = self.session, self.session.campaign.character(who_id)
        if who and session.shown(who) and (more := enough_for(session.campaign, who)):
            again = ("&Level up again…", lambda: character.experience.level_up(session, who))
            session.tell(f"{answers[-1].line['text']} There is {more}.", "good", again)

    def _offer_embarking(self, who_id: str) -> None:
        if who := self.session.campaign.character(who_id):
            embark = ("E&mbark…", lambda: tryll.paths.embark(self.session, who))
            self.session.tell(f"{who.name} passes, and may embark now or later.", "good", embark)

    def _tell_news(self, news: list[News], woken: list[str], minutes: int) -> None:
        away = {who.id for who in self.session.campaign.characters if who.away} if news else set()
        of_note = (each for each in news if not (isinstance(each, Expired) and away & {*each.line.get("who", ())}))
        lines = sorted((each.line for each in of_note), key=lambda line: line["minute"])
        texts = [line["text"] for line in self.session.readable(iter(lines))]
        more = f"The journal has {len(texts) - _MOST_NEWS} more." if len(texts) > _MOST_NEWS else ""
        lists, offers = spells.morning.on_waking(self.session, woken) if woken else ("", [])
        doubt, endings = self._may_have_run_out() if minutes >= TURN else ("", [])
        if texts or offers or doubt:
            words = " ".join(filter(None, [*texts[:_MOST_NEWS], more, doubt, lists]))
            self.session.tell(words, "warn" if texts or doubt else "plain", *endings, *offers)

    def _may_have_run_out(self) -> tuple[str, list[Offer]]:
        """A player's copy does not know when an NPC's spell ends."""
        session, who = self.session, self.session.who
        names = [each.name for each in who.effects if each.untold] if who and not session.hiding else []
        if not who or not names:
            return "", []
        steps = [EndEffect(who=who.id, name=name) for name in names]
        end = (f"End {'them' if names[1:] else 'it'}", lambda: session.do(*steps))
        return f"Ask the DM whether {listing(names)} on {who.name} {'have' if names[1:] else 'has'} run out.", [end]

    def _offer_spoiling(self, hurt: list[str]) -> None:
        """Asks about the first who had declared something. The answer brings the next."""
        session, campaign, self._unasked = self.session, self.session.campaign, []
        for at, each in enumerate(hurt):
            who, combatant = campaign.character(each), campaign.combatant(each)
            if who and combatant and combatant.declared and combatant.declared.hurt:
                self._unasked = hurt[at + 1 :]
                casting.ask_about_spoiling(session, who, combatant.declared, lambda: None)
                return
