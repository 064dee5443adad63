"""Turning the document of an older format into the next one.

A document may be damaged in any way. What is not as expected is passed over here, and reported by the model.
"""

import re
from collections.abc import Callable
from typing import Any

from tryllmagic.rules.model.base import MAX_HP
from tryllmagic.rules.spells.library import catalogue

Document = dict[str, Any]

# Format 1 did not mark the lines that are for everyone. These are its wordings of them.
_FOR_EVERYONE = re.compile(
    r"Round \d+ begins\.|A round passes\.|The encounter (is over|ends in round \d+)\.|House rule: .*"
    r"|The campaign (is called .*|has no name\.)|(Rest until morning|No time|\d).*, to day \d+, \d\d:\d\d\."
)


def _records(document: object, field: str) -> list[Document]:
    items = document.get(field) if isinstance(document, dict) else None
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _mend_what_could_not_be_opened(document: Document, who: Document) -> None:
    """0.2.0 could save a count of sleep below 0, and hit points that a wish or a level took past the limit."""
    magic = who.get("magic")
    sleep = magic.get("sleep") if isinstance(magic, dict) else None
    if isinstance(sleep, dict) and isinstance(sleep.get("missing"), int):
        sleep["missing"] = max(0, sleep["missing"])
    if isinstance(most := who.get("max_hp"), int) and isinstance(who.get("hp"), int) and most > MAX_HP:
        lines = (str(line.get("text")) for line in _records(document, "journal") if line.get("who") == [who.get("id")])
        if any(" by a wish" in line or " reaches level " in line for line in lines):
            who["max_hp"], who["hp"] = MAX_HP, min(who["hp"], MAX_HP)
            text = f"{who.get('name')}'s maximum of {most:,} hit points is brought down to the limit of {MAX_HP:,}."
            document["journal"].append({"minute": document.get("minute", 0), "text": text, "who": [who.get("id")]})


def _mark_lines(document: Document) -> None:
    ids = {str(who.get("name")): who.get("id") for who in _records(document, "characters")}
    for line in _records(document, "journal"):
        if "who" not in line:
            if "mark" not in line and _FOR_EVERYONE.fullmatch(str(line.get("text"))):
                line["shared"] = True
        elif "betrays" in line and isinstance(line["who"], list) and " a drain of " in str(line.get("text")):
            # It named a victim without being about them.
            victim = ids.get(str(line["text"]).rpartition(" a drain of ")[2][:-1])
            line |= {"who": [*line["who"], victim]} if victim else {"secret": True}


def _to_2(document: Document) -> Document:
    fighting = {str(each.get("id")) for each in _records(document.get("encounter"), "combatants")}
    for who in _records(document, "characters"):
        _mend_what_could_not_be_opened(document, who)
        if str(who.get("id")) in fighting and not who.get("player"):
            who.setdefault("visibility", "revealed")
    for spell in _records(document, "spells"):
        if shipped := catalogue().get(str(spell.get("id"))):
            spell.setdefault("reversed_name", shipped.reversed_name)
    _mark_lines(document)
    return document


# MIGRATIONS[n] turns a document of version n into one of version n + 1.
MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: _to_2}
