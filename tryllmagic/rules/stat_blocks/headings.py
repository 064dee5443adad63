"""Who a block is about, and how many: "Toll wardens (2)", "Orsolo Venn, hm M7", "Here wait three ogres"."""

import re
from typing import NamedTuple

from tryllmagic.rules.model.base import MAX_NAME
from tryllmagic.rules.plurals import singular
from tryllmagic.rules.stat_blocks import callings
from tryllmagic.rules.words import NUMBERS, capital

_LONGEST, _MOST_WORDS, _LINES_UP = 240, 7, 12
_COUNT = rf"(?:\d{{1,3}}|(?i:{'|'.join(NUMBERS)}))"
_SENTENCE_END = re.compile(r"(?<!\bSt)(?<!\bMr)(?<!\bDr)(?<!\bLt)(?<!Sgt)(?<!Capt)(?<! [A-Z])[.!?][\"')]?\s|\A[.)\]]+")
_COUNT_AFTER = re.compile(rf" ?[(\[]x? ?({_COUNT})(?: total)?[)\]]| x ?(\d{{1,3}})\b")
_COUNT_BEFORE = re.compile(rf"(?:(?i:the) )?\(?({_COUNT})\)?(?: ?x)? (?!(?i:level|lvl|hd|ft|foot|feet)\b)")
_IN_A_SENTENCE = re.compile(
    rf"(?<![\w-])(?:({_COUNT})|(?i:an?|the|their|his|her|its|is|are|by|and)) (?=[^\W\d]|\d\w\w-)"
)
PROSE = re.compile(
    r"\b(?:is|are|was|were|has|have|will|waits?|lurks?|lives?|stands?|sleeps?|holds?|contains?|lairs?)\b"
)
_KEYED = re.compile(r"\A(?:[A-Z]?\d{1,3}[a-z]?[.)]|(?i:and|plus|with|also)) ")


class Heading(NamedTuple):
    name: str
    number: int | None
    classes: dict[str, int]
    about: str  # all that follows the name
    unread: str  # what of it is for the notes

    @property
    def name_of_one(self) -> str:
        return self.name if self.number == 1 else singular(self.name)


def _is_a_title(line: str) -> bool:
    return (
        0 < len(re.split(r"[,(]", line)[0].split()) <= _MOST_WORDS
        and line[-1] not in ".!?;,"
        and not (line[0].islower() or line[0] in ".)")
    )


def _title_above(text: str) -> tuple[str, str] | None:
    """For labels that begin a line. "9th-level mage" and "Chaotic evil" may stand under the name."""
    lines, under = text.rstrip(" :\n").split("\n"), list[str]()
    filled = [at for at, line in enumerate(lines) if line][-_LINES_UP:]
    while filled[1:] and all(_is_a_title(lines[at]) for at in filled[-2:]):
        if not callings.only_describes(lines[filled[-1]][:_LONGEST]):
            break
        under.insert(0, lines.pop(filled.pop()))
    titles = [at for at in filled if _is_a_title(lines[at]) and not re.match(r"[^(]{1,30}: \w", lines[at])]
    if not titles:
        return None
    heading = ", ".join([lines.pop(titles[-1]), *under])
    return "\n".join(lines), heading[:_LONGEST]


def split_heading(gap: str) -> tuple[str, str]:
    """The text before a block's first label, as what belongs to whatever came earlier, and the heading."""
    gap = re.sub(r"(?i)\b(?:(?:game|combat) )?stat(?:istics|s| block): ?\Z", "", gap)
    text = gap.rstrip(" :([—-,;")
    if text.endswith("\n") and not gap.endswith("(") and (found := _title_above(text)):
        return found
    text = text.rstrip(" .:\n")
    tail = text[-_LONGEST:]
    start = max(
        [0, *(found.end() for found in _SENTENCE_END.finditer(tail)), tail.rfind("\n\n") + 1, tail.rfind(";") + 1]
    )
    above, _, last = tail[start:].rpartition("\n")
    wrapped = above.endswith((",", " the", " of")) or not callings.before_calling(last).strip() or last[:1].islower()
    if above and not wrapped and not last.startswith("("):
        start += len(above)
    cut = len(text) - len(tail) + start
    return text[:cut], " ".join(text[cut:].split()).lstrip(",) ")


def _number(word: str) -> int:
    return NUMBERS.get(word.lower()) or (int(word) if word.isdecimal() else 1)


def _from_a_sentence(text: str) -> str:
    """ "Two goblins guard the door" is about two goblins, and "Here lairs a cave troll" about a cave troll."""
    marks = list(_IN_A_SENTENCE.finditer(text))
    counted = [mark for mark in marks if mark[1] and _number(mark[1]) > 1]
    for mark in reversed(counted):
        words = text[mark.end() :].split()[:4]
        if (last := next((at for at, word in enumerate(words) if singular(word) != word), None)) is not None:
            return " ".join([mark[1], *words[: last + 1]])
    return text[marks[-1].end() :] if marks else " ".join(text.split()[-3:])


def read_heading(heading: str) -> Heading:
    text = _KEYED.sub("", heading)
    text = re.sub(r"\A[a-z][^,(]{0,40}, (?=an? )", "", text)  # "their pet, a giant lizard"
    first = re.split(r"[(\[]", text)[0].rstrip()
    lead = first.split(",")[0]
    sentence = (
        bool(PROSE.search(callings.before_calling(first))) or len(callings.before_calling(lead).split()) > _MOST_WORDS
    )
    if sentence or (_COUNT_BEFORE.match(lead) and len(lead.split()) > 4):
        text = _from_a_sentence(first) + text[len(first) :]
    count = None
    if found := _COUNT_AFTER.search(text):
        count, text = _number(found[1] or found[2]), text[: found.start()] + text[found.end() :]
    elif found := _COUNT_BEFORE.match(text):
        count, text = _number(found[1]), text[found.end() :]
    text = re.sub(r"\A(?:an?|An?|the) (?=[a-z\d])", "", text)
    name = re.split(r"[,(\[:—]| - ", text)[0]
    if shorter := callings.before_calling(name).strip():
        name = re.sub(r"(?: (?:the|an?|[hedg][mf]|[LNC][GNE]))+\Z", "", shorter) if shorter != name.strip() else name
        about = text[len(name) :]
    else:  # "3rd-level fighters"
        about = text
        name = re.sub(r"(?i)\S+[ -](?:level|lvl)\.? |(?:level|lvl) \d+ | ?\d+\Z", "", name.strip())
        name = name if len(name) > 3 else next(iter(callings.classes_in(text)), name)
    if re.fullmatch(r", [a-z]{3,20}s", about) and singular(name) != name:  # "Giant ants, workers"
        name, about = singular(name) + about[1:], ""
    name = name.strip(" .\"'")[: MAX_NAME // 2].strip()
    name = capital(name.title().replace("'S", "'s") if name.isupper() else name) if any(map(str.isalpha, name)) else ""
    unread = heading if sentence else "" if callings.only_describes(about) else about.strip(" ,:-—")
    return Heading(name, count, callings.classes_in(about), about, unread)
