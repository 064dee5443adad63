"""Foes from a few words: "4 orcs", "cleric 5", "3 acolytes, 8 guards and a vampire"."""

from collections.abc import Iterator
from functools import partial

from tryllmagic.gui import roster
from tryllmagic.gui.commands.suggestion import SHOWN, Suggestion
from tryllmagic.gui.session.session import SHOW_SECRETS, Session
from tryllmagic.rules.character.bestiary import hit_points_of, monster
from tryllmagic.rules.character.calling import calling
from tryllmagic.rules.magic.registry import kinds, kinds_for
from tryllmagic.rules.model.base import MOST_AT_ONCE, fold
from tryllmagic.rules.plurals import plural
from tryllmagic.rules.roster.wanted import ONE, Wanted, read_wanted
from tryllmagic.rules.views.in_short import fighting_figures
from tryllmagic.rules.words import capital, listing
from tryllmagic.storage import npc_library
from tryllmagic.storage.errors import UnusableFile


def _title(wanted: Wanted) -> str:
    sort, number = wanted.sort, wanted.how_many
    name = sort.name if sort.source == "kept" else "derani " * wanted.derani + sort.name.lower()
    name = f"{wanted.ethos} {name}".lstrip()
    name = name if number == ONE else f"× {name}" if sort.source == "kept" else plural(name)
    level = f" of level {sort.level}" * (sort.source == "class")
    more = f" called {wanted.called}" * bool(wanted.called) + f" with {wanted.gear}" * bool(wanted.gear)
    return f"{name}{more}" if sort.source == "kept" and number == ONE else f"{number} {name}{level}{more}"


def _figures(session: Session, wanted: Wanted) -> tuple[str, str]:
    """For beside the title, and for under it."""
    sort = wanted.sort
    if sort.source == "kept":
        kept = npc_library.named(sort.name)
        who = kept.characters[0]
        return f"{calling(who)}, from your library", f"{who.max_hp} hp · {fighting_figures(kept, who)}"
    if sort.source == "bestiary":
        kind = monster(fold(sort.name))
        return (
            f"{kind.hit_dice} HD",
            f"{hit_points_of(fold(sort.name))} hp · {fighting_figures(session.campaign, kind)}",
        )
    trade = f"{kinds()[wanted.kind_of_magic].adjective} {sort.class_name} {sort.level}".strip()
    return capital(trade), "With scores, gear and spells" if wanted.kind_of_magic != "none" else "With scores and gear"


def _why_not(wanted: Wanted) -> str:
    number, sort = wanted.how_many, wanted.sort
    if not 0 < number.most <= MOST_AT_ONCE:
        return f"Add from 1 to {MOST_AT_ONCE} at a time."
    if sort.class_name and wanted.kind_of_magic not in kinds_for(sort.class_name):
        return f"{kinds()[wanted.magic].title} magic is for {kinds()[wanted.magic].open_to} only."
    try:
        if sort.source == "kept":
            npc_library.named(sort.name)
    except UnusableFile as error:
        return str(error)
    return ""


def _suggestion(session: Session, band: list[Wanted]) -> Suggestion:
    title, loose = f"Add {listing(map(_title, band))}", any(wanted.match == "loose" for wanted in band)
    if why := SHOW_SECRETS if session.hiding else next(filter(None, map(_why_not, band)), ""):
        return Suggestion(title, why, "muted", partial(session.tell, why, "warn"), loose)
    price, figures = ("", "") if band[1:] else _figures(session, band[0])
    return Suggestion(title, price, "magic", lambda: roster.calling_for.add(session, band), loose, figures)


def foes(session: Session, text: str) -> tuple[Iterator[Suggestion], Iterator[Suggestion]]:
    """Those that can mean nothing else, and those that give way to any other reading of the line."""
    plain, others = list[list[Wanted]](), list[list[Wanted]]()
    kept = [] if session.hiding else [path.stem for path in npc_library.entries()]
    for band in read_wanted(text, kept)[:SHOWN]:
        counted, whole = any(each.number for each in band), all(each.match == "whole" for each in band)
        if whole and (counted or band[1:]):
            plain.append(band)
        elif whole or counted or (text[2:] and band[0].sort.source == "kept"):
            others.append(band)
    return map(partial(_suggestion, session), plain), map(partial(_suggestion, session), others)
