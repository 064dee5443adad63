"""One wolf, two wolves: how creatures and things are counted in English."""

import re

_ODD = {"mouse": "mice", "louse": "lice", "goose": "geese", "child": "children", "ox": "oxen", "cyclops": "cyclopes"}
_ODD |= {"fungus": "fungi", "succubus": "succubi", "homunculus": "homunculi", "larva": "larvae", "octopus": "octopi"}
_ONE_OF = {many: one for one, many in _ODD.items()} | {"magi": "mage", "medusae": "medusa", "octopuses": "octopus"}
_UNCHANGED = re.compile(r"(?i)(?:derani|drow|duergar|sahuagin|deer|sheep|fish|folk|undead|kin)$")
_NOT_A_MAN = re.compile(r"(?i)(?:hu|sha|cai|talis|ro)man$|\bomen$|(?:speci|abdo)men$")
_TO_MANY = (
    ("man", "men"),
    ("(?<=l)f|(?<=ie)f|(?<=war)f", "ves"),
    ("(?<![aeiou])y", "ies"),
    ("(?<=[sxz])|(?<=[cs]h)", "es"),
)
_TO_ONE = (
    ("men", "man"),
    ("(?:(?<=l)|(?<=thie)|(?<=war))ves", "f"),
    ("(?:(?<=wi)|(?<=kni))ves", "fe"),
    (
        "(?:(?<=zomb)|(?<=pix)|(?<=nix)|(?<=brown)|(?<=gen)|(?<=kelp)|(?<=selk)|(?<=faer)|(?<=magp)|(?<=valkyr))ies",
        "ie",
    ),
    ("(?<=..)ies", "y"),
    ("(?:(?<=ss)|(?<=[cs]h)|(?<=[^a]x)|(?<=hero)|(?<=topaz))es", ""),
    ("(?<![sui'’])s", ""),
)
# In "men-at-arms" and "priests of the Worm" it is the first word that is counted.
_HEAD = re.compile(r"(?is)(.*?)((?:[ -](?:of|at|in|on|with|from)[ -].*|,.*| \(.*)?)")


def _changed(name: str, odd: dict[str, str], endings: tuple[tuple[str, str], ...], otherwise: str) -> str:
    parts = _HEAD.fullmatch(name)
    assert parts
    head, rest = parts.groups()
    start, space, last = head.rpartition(" ")
    if word := odd.get(last.lower()):
        return start + space + (word.capitalize() if last[0].isupper() else word) + rest
    if _UNCHANGED.search(head) or not head[-1:].isalpha():
        return name
    for ending, other in endings[bool(_NOT_A_MAN.search(head)) :]:
        if found := re.search(f"(?i)(?:{ending})$", head):
            return head[: found.start()] + (other.capitalize() if found[0][:1].isupper() else other) + rest
    return head + otherwise + rest


def plural(name: str) -> str:
    return _changed(name, _ODD, _TO_MANY, "s")


def singular(name: str) -> str:
    return _changed(name, _ONE_OF, _TO_ONE, "") or name
