"""The commands that show, print, export and import."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Collection, Iterable

from tryllmagic.cli import DONE, REFUSED
from tryllmagic.cli.open_game import open_game
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.engine.play import play
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import find_character
from tryllmagic.rules.exchange import copies
from tryllmagic.rules.exchange.importing import ImportCharacters
from tryllmagic.rules.exchange.plan import Plan
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.spells.library import library
from tryllmagic.rules.spells.library_changes import ImportSpells, needs_a_book
from tryllmagic.rules.views.badges import conditions
from tryllmagic.rules.views.status import report
from tryllmagic.rules.words import capital, listing, moment
from tryllmagic.storage.errors import UnusableFile
from tryllmagic.storage.foundry.files import actor_in
from tryllmagic.storage.game_file import new_identity, read_game
from tryllmagic.storage.handouts import is_saved_game, write_export, write_handout
from tryllmagic.storage.spell_lists.grid import read_grid
from tryllmagic.storage.spell_lists.reading import Choices, guess_columns, read_spells, what_is_missing
from tryllmagic.storage.spell_lists.writing import to_csv

_MISSING = {
    "name": "has no header that names a column of spells. Head one “Name” and one “Level”.",
    "level": "has no column of levels. Head one “Level”.",
    "list": "does not say whose spells these are. Add --list wizard or --list priest.",
}
_STANDINGS = {
    "new": "is new here",
    "removed": "was removed here",
    "same": "is the same in both",
    "newer": "is newer in the file",
    "older": "is newer here, and stays",
    "both changed": "has changed in both",
}
_WAYS = {"mine": "here", "theirs": "in the file", "both": "with both changes"}


def run_show(options: Namespace) -> int:
    campaign = read_game(options.file)
    if options.json:
        print(json.dumps(report(campaign, {who.id for who in campaign.characters})))
        return DONE
    rows = [("Name", "Is", "Hit points", "Magic", "Condition")]
    for who in campaign.characters:
        pool = magic_of(who).pool(campaign, who)
        magic = f"{pool.points}/{pool.maximum} {pool.unit}{pool.caveat}" if pool else ""
        badges = ", ".join(text for text, _ in conditions(campaign, who))
        rows.append((who.name, calling(who), f"{who.hp}/{who.max_hp}", magic, badges))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print(capital(moment(campaign.minute)))
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    return DONE


def run_spells(options: Namespace) -> int:
    sys.stdout.write(to_csv(library(read_game(options.file)).spells, options.notes))
    return DONE


def run_print(options: Namespace) -> int:
    from tryllmagic.printing.pdf import pdf_of, without_a_screen
    from tryllmagic.printing.print_options import PrintOptions
    from tryllmagic.rules.encounter.starting import find_prepared

    campaign = read_game(options.file)
    who = tuple(dict.fromkeys(find_character(campaign, name).id for name in options.who)) if options.who else None
    layout, days = options.layout or ("sheet" if options.encounter is None else "roster"), options.days
    if options.encounter is not None:
        if layout != "roster" or who:
            raise UnusableFile("--encounter prints a roster of its own foes. Leave out --who and any other --layout.")
        find_prepared(campaign, options.encounter)
    without_a_screen()
    order = PrintOptions(layout, who, options.paper, options.secrets, days and tuple(days), options.encounter)
    write_handout(options.output, pdf_of(campaign, order))
    return DONE


def run_export(options: Namespace) -> int:
    campaign = read_game(options.file)
    leaving = copies.export(campaign, find_character(campaign, options.who), new_identity(), options.secrets)
    write_export(options.output, leaving)
    return DONE


def run_import(options: Namespace) -> int:
    if is_saved_game(options.other):
        return _import_characters(options)
    if actor := actor_in(options.other, options.encoding):
        from tryllmagic.cli.foundry import import_actor

        return import_actor(options, actor)
    return _import_spells(options)


def _tell_plan(plan: Plan, taken: Collection[str], told: Iterable[str]) -> None:
    for who in told:
        print(f"{plan.people[who].theirs.name} {_STANDINGS[plan.people[who].standing]}.")
        for change in plan.changes(who, taken, {}) if plan.people[who].mine else ():
            print(f"  {change.title}: {' '.join(change.here.split())} here, {' '.join(change.after.split())} now")
    for question in plan.questions(taken):
        ways = (f"{' '.join(words.split())} {_WAYS[way]}" for way, words in question.options.items())
        print(f"{'Changed alike' if question.usual else 'Changed in both'}, {question.heading}: {'; '.join(ways)}")


def _import_characters(options: Namespace) -> int:
    source = read_game(options.other)
    with open_game(options.file) as (campaign, save):
        plan = Plan(campaign, source)
        named = [find_character(source, name) for name in options.who or ()]
        party = [each.id for who in named for each in (who, *source.companions(who))]
        taken = dict.fromkeys(party or plan.usually_taken())
        _tell_plan(plan, taken, party or plan.people)
        action = ImportCharacters(source=source, who=tuple(taken), keep=options.keep, rules=options.rules)
        try:
            save(after := play(campaign, action))
        except Refusal as refusal:
            raise Refusal(f"{refusal} Nothing was imported; see --keep and --rules.") from None
        for entry in after.journal.since(len(campaign.journal)):
            print(entry["text"])
    return DONE


def _import_spells(options: Namespace) -> int:
    grid = read_grid(options.other, options.encoding)
    choices = Choices(guess_columns(grid), options.list, options.keep_figures)
    if missing := what_is_missing(grid, choices):
        raise UnusableFile(f"{options.other.name} {_MISSING[missing]}")
    if grid.guessed:
        print(f"The encoding was guessed as {grid.encoding}. If accents are wrong, name another with --encoding.")
    with open_game(options.file) as (campaign, save):
        readings = list(read_spells(grid, choices, library(campaign)))
        save(play(campaign, ImportSpells(spells=tuple(each.spell for each in readings if each.spell))))
    for each in readings:
        if each.effect == "changed":
            print(f"{each.name}: {each.remark}")
        elif each.effect == "skipped":
            print(f"Skipped {each.row.place}{f' ({each.name})' if each.name else ''}: {each.remark}", file=sys.stderr)
        if each.doubts:
            print(f"{each.name}: {each.doubts}")
        if left := [difference.words for difference in each.differences if not difference.taken]:
            print(f"{each.name}, not taken: {' '.join(left)}")
    if options.keep_figures is None and not all(d.taken for each in readings for d in each.differences):
        print("Built-in spells keep their figures. To take the list's, add --no-keep-figures.")
    new = [each.spell for each in readings if each.spell and each.effect == "new"]
    if book_only := [spell.name for spell in new if needs_a_book(spell)]:
        print(f"With no sphere, and so known only once added to a book: {listing(book_only, 4)}.")
    counts = Counter(each.effect for each in readings)
    print(f"{counts['new']} new, {counts['changed']} changed, {counts['same']} unchanged, {counts['skipped']} skipped.")
    return REFUSED if counts["skipped"] else DONE
