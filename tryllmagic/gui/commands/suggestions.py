"""What a few typed words could mean, best first, each with its price."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import chain, islice

from tryllmagic.gui import commands
from tryllmagic.gui.commands.suggestion import MOST_PEOPLE, SHOWN, Suggestion, as_who, doing, named, starts
from tryllmagic.gui.commands.table import COMMANDS
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.campaign.notes import Note
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.clock.passing_time import until_morning
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.tryll.draining import can_drain
from tryllmagic.rules.words import moment
from tryllmagic.search import Finder, searchable


class Suggester:
    def __init__(self, session: Session, run: Callable[[str], None]) -> None:
        self.session, self._run = session, run

    @cached_property
    def _spells(self) -> "commands.suggested_magic.Spells":
        return commands.suggested_magic.Spells(self.session)

    def suggest(self, text: str) -> list[Suggestion]:
        """However many guesses come first, they crowd out nothing that is sure."""
        found: dict[str, Suggestion] = {}
        for suggestion in self._all(text.split()) if text.strip() else ():
            found.setdefault(suggestion.title, suggestion)
            if sum(not each.loose for each in found.values()) == SHOWN:
                break
        return sorted(found.values(), key=lambda each: each.loose)[:SHOWN]

    def _all(self, words: list[str]) -> Iterator[Suggestion]:
        session, text = self.session, " ".join(words)
        if words[0].lower() == "note" and words[1:]:
            note = " ".join(words[1:])
            yield doing(session, f"Note: {note}", Note(text=note), "into the journal")
        called_for, other_foes = commands.suggested_foes.foes(session, text)
        yield from called_for
        yield from commands.suggested_amounts.any_dice(session, None, words)
        yield from commands.suggested_amounts.time(session, text)
        people = named(session, text)
        # A whole word of a command, such as "rest", beats a name that only begins with it.
        yield from (self._going_to(who) for who in people if searchable(who.name) == searchable(text))
        yield from self._commands(text, lambda title: f"{title} ".startswith(f"{searchable(text)} "))
        yield from map(self._going_to, people)
        if session.campaign.prepared and starts(words[0], "start", 4):
            yield from commands.suggested_fights.prepared(session, words)
        cuts = range(min(len(words) - 1, 4), 0, -1)
        addressed = [(who, words[cut:]) for cut in cuts for who in named(session, " ".join(words[:cut]))]
        for who, rest in addressed:
            yield from self._acts(who, rest)
        if session.fighting and not addressed:
            yield from commands.suggested_fights.of_a_group(session, words)
        if starts(words[0], "drain", 4) and not can_drain(session.who):
            for who in islice((each for each in session.on_stage() if can_drain(session.shown(each))), MOST_PEOPLE):
                yield from self._acts(who, words)
        if session.who:
            yield from self._acts(session.who, words)
        yield from self._commands(text)
        # What is on the sheet comes after every spell that the letters could mean, initials included.
        first = named(session, words[0])
        for who in first if words[1:] else []:
            yield from self._spells.suggest(who, words[1:], typos=True)
        if session.who and not first:
            yield from self._spells.suggest(session.who, words, typos=True)
        for who, rest in addressed:
            yield from self._of_the_sheet(who, rest)
        for who in first if words[1:] else []:
            yield from self._commands(" ".join(words[1:]), who=who)
        if session.who:
            yield from self._of_the_sheet(session.who, words)
        yield from self._of_effects(addressed, words)
        if session.who and session.solo:
            yield from commands.suggested_effects.received(session, session.who, words)
        if session.campaign.prepared:
            yield from commands.suggested_fights.prepared(session, words)
        yield from other_foes
        yield from commands.suggested_rules.settings(session, text)

    def _of_effects(self, addressed: list[tuple[Character, list[str]]], words: list[str]) -> Iterator[Suggestion]:
        """Last, so that no line which means something else is taken for targets."""
        session, effects = self.session, commands.suggested_effects
        yield from effects.endings(session, [who for who in session.on_stage() if session.shown(who)], words)
        for who, rest in addressed:
            several = sum(len(other) == len(rest) for _, other in addressed) > 1
            unsure = several and searchable(who.name) != searchable(" ".join(words[: -len(rest)]))
            lines = (*effects.endings(session, [who], rest), *effects.conditions(session, who, rest))
            for each in chain(self._spells.with_targets(who, rest), lines):
                yield each._replace(loose=each.loose or unsure)
        if session.who and not addressed:
            yield from effects.conditions(session, session.who, words)
        if session.who:
            yield from (
                e._replace(loose=e.loose or bool(addressed)) for e in self._spells.with_targets(session.who, words)
            )

    def _going_to(self, who: Character) -> Suggestion:
        return Suggestion(f"Go to {who.name}", calling(who), "muted", lambda: self.session.select(who.id))

    def _acts(self, who: Character, words: list[str]) -> Iterator[Suggestion]:
        yield from commands.suggested_amounts.changes(self.session, who, words)
        if self.session.fighting:
            yield from commands.suggested_fights.in_the_fight(self.session, who, words)
        yield from commands.suggested_magic.drains(self.session, who, words)
        yield from self._spells.suggest(who, words, typos=False)

    def _of_the_sheet(self, who: Character, words: list[str]) -> Iterator[Suggestion]:
        session = self.session
        yield from commands.suggested_amounts.any_dice(session, who, words)
        yield from commands.suggested_magic.lists(session, who, words)
        yield from commands.suggested_things.equipping(session, who, words)
        yield from commands.suggested_uses.uses(session, who, words, weapons=False)
        yield from commands.suggested_rolls.rolls(session, who, words)
        yield from commands.suggested_rolls.turnings(session, who, words)
        yield from commands.suggested_uses.uses(session, who, words, weapons=True)

    def _commands(
        self, text: str, test: Callable[[str], bool] = lambda _title: True, who: Character | None = None
    ) -> Iterator[Suggestion]:
        offered = [each for each in COMMANDS.values() if each.key != "box" and (who is None or each.personal)]
        finder = Finder(command.title for command in offered)
        for at in finder.plain(text):
            command, loose = offered[at], not finder.begins(text, at)
            if not test(searchable(command.title)):
                continue
            run = partial(self._run, command.key)
            if who:
                yield Suggestion(f"{who.name}: {command.title}", "", "muted", as_who(self.session, who, run), loose)
            elif command.key == "rest":
                morning = self.session.campaign.minute + sum(until_morning(self.session.campaign.minute))
                yield Suggestion(command.title, f"to {moment(morning)}", "magic", run, loose)
            else:
                yield Suggestion(command.title, command.need(self.session) or command.keys, "muted", run, loose)
