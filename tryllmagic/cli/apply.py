"""`tryllmagic apply`: actions in, answers out."""

import io
import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, cast

from tryllmagic.cli import DONE, REFUSED, reader_has_gone
from tryllmagic.cli.open_game import open_game
from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.engine.history import History
from tryllmagic.rules.engine.odds import branches
from tryllmagic.rules.engine.play import play
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.roster.generating import Generate
from tryllmagic.rules.script import parse
from tryllmagic.rules.views.status import report
from tryllmagic.rules.views.target_odds import target_odds
from tryllmagic.storage import json_text

MAX_LINE = 8 * 2**20


def _object(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise Refusal(f"The line is longer than the limit of {MAX_LINE // 2**20} MB.")
    try:
        fields = json_text.parse(line)
    except json_text.RepeatedField as error:
        raise Refusal(str(error)) from None
    except (ValueError, RecursionError):
        raise Refusal("The line is not valid JSON in UTF-8 or UTF-16. An action takes one line.") from None
    if not isinstance(fields, dict):
        raise Refusal("Each line must be one JSON object.")
    return fields


def _changed(before: Campaign, after: Campaign) -> set[str]:
    if before.rules is not after.rules or before.spells is not after.spells:
        return {who.id for who in after.characters}
    same = {id(who) for who in before.characters}
    changed = {who.id for who in after.characters if id(who) not in same}
    return changed | {who.id for who in after.characters if who.master in changed}


class Game:
    """A campaign, and the steps that this run can undo and redo."""

    def __init__(self, campaign: Campaign) -> None:
        self._history = History(campaign)

    @property
    def campaign(self) -> Campaign:
        return self._history.now

    def answer(self, line: bytes) -> dict[str, Any]:
        before, fields = self.campaign, {}
        try:
            fields = _object(line)
            preview = fields.pop("preview", False)
            if not isinstance(preview, bool):
                raise Refusal("“preview” must be true or false.")
            if preview:
                odds = {"odds": self._odds(fields)} | self._target_odds(fields)
                return {"ok": True, "journal": []} | odds | report(before, self._named(fields))
            self._do(fields)
        except Refusal as refusal:
            return {"ok": False, "reason": refusal.reason} | report(before, self._named(fields))
        lines = [entry["text"] for entry in self.campaign.journal.since(len(before.journal))]
        shown = _changed(before, self.campaign) | self._named(fields)
        return {"ok": True, "journal": lines} | report(self.campaign, shown)

    def _named(self, fields: dict[str, Any]) -> set[str]:
        aimed = fields.get("targets")
        names = [*(fields.get(field) for field in ("who", "target", "to")), *(aimed if isinstance(aimed, list) else ())]
        return {who.id for name in names if isinstance(name, str) and (who := self.campaign.named(name))}

    def _target_odds(self, fields: dict[str, Any]) -> dict[str, Any]:
        if self._retraced(fields) or not isinstance(action := parse(fields), Aim):
            return {}
        odds = {
            who.name: {"saves": float(its.saves), "dies": float(its.dies)}
            for each, its in target_odds(self.campaign, action).items()
            if (who := self.campaign.character(each))
        }
        return {"targets": odds} if odds else {}

    def _retraced(self, fields: dict[str, Any]) -> Campaign | None:
        """Where an undo or a redo would lead. None for any other action."""
        if fields.get("do") not in ("undo", "redo"):
            return None
        if extra := fields.keys() - {"do", "rolls", "overrule"}:
            raise Refusal(f"“{min(extra)[:60]}” is not a known field.")
        steps = self._history.past if fields["do"] == "undo" else self._history.future
        if not steps:
            raise Refusal(f"There is nothing to {fields['do']}.")
        return steps[-1].campaign

    def _do(self, fields: dict[str, Any]) -> None:
        if not self._retraced(fields):
            action = parse(fields)
            self._history.record(action.label, play(self.campaign, action))
        elif fields["do"] == "undo":
            self._history.undo()
        else:
            self._history.redo()

    def _odds(self, fields: dict[str, Any]) -> list[dict[str, Any]]:
        if retraced := self._retraced(fields):
            endings = [(Fraction(1), retraced)]
        else:
            action = parse(fields)
            if isinstance(action, Generate) and action.seed is None:
                raise Refusal("A generated character can turn out in countless ways. Give a seed to preview one.")
            endings = [
                (branch.chance, branch.scene.campaign) for branch in branches(self.campaign, [action], landing=False)
            ]
        shown = self._named(fields).union(*(_changed(self.campaign, after) for _, after in endings))
        alike: dict[str, Fraction] = {}
        for chance, after in endings:
            state = json.dumps(report(after, shown))
            alike[state] = alike.get(state, Fraction(0)) + chance
        return [
            {"chance": float(chance), "exactly": str(chance)} | json.loads(state) for state, chance in alike.items()
        ]


def _lines(stream: io.BufferedReader) -> Iterator[bytes]:
    """In UTF-8. A byte that is no letter becomes an escape that JSON lacks, so that only its line is refused."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "backslashreplace", newline="\n")
    while line := text.readline(MAX_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE)
        if line.strip():
            yield line.encode()


def run_apply(options: Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that what was answered is saved
    status = DONE
    with open_game(options.file) as (campaign, save):
        game = Game(campaign)
        for line in _lines(cast(io.BufferedReader, sys.stdin.buffer)):
            answer = game.answer(line)
            save(game.campaign)
            try:
                print(json.dumps(answer), flush=True)
            except OSError as error:
                if not reader_has_gone(error):  # the script is played to its end all the same
                    raise
            if not answer["ok"]:
                status = REFUSED
    return status
