"""Times, counts and lists as the table says them."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from tryllmagic.rules.model.base import MAX_NAME, fold

TURN = 10
HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
MINUTES_IN = {"round": 1, "minute": 1, "turn": TURN, "hour": HOUR, "day": DAY, "week": WEEK}
TIME_UNITS = {minutes: f"{unit.title()}s" for unit, minutes in MINUTES_IN.items() if unit != "minute"}  # to choose from

COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMBERS = {word: at for at, word in enumerate(COUNTS, 1)} | {"fifteen": 15, "twenty": 20, "thirty": 30, "dozen": 12}


def day_of(minute: int) -> int:
    return minute // DAY + 1


def time_of(minute: int) -> str:
    return f"{minute % DAY // HOUR:02}:{minute % HOUR:02}"


def moment(minute: int) -> str:
    return f"day {day_of(minute)}, {time_of(minute)}"


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def times(name: str, number: int) -> str:
    """Such as "Dart ×6"."""
    return name if number == 1 else f"{name} ×{number:,}"


def span(minutes: int) -> str:
    days, rest = divmod(minutes, DAY)
    parts = ((days, "day"), (rest // HOUR, "hour"), (rest % HOUR, "minute"))
    return " ".join(count(number, unit) for number, unit in parts if number) or "no time"


def brief(minutes: int) -> str:
    """A length of time for a badge, cut to its two largest units."""
    days, rest = divmod(minutes, DAY)
    if minutes < HOUR:
        return count(minutes, "round")
    parts = ((days, "d"), (rest // HOUR, "h")) if days else ((rest // HOUR, "h"), (rest % HOUR, "min"))
    return " ".join(f"{number} {unit}" for number, unit in parts if number)


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def signed(number: int) -> str:
    """With a true minus sign."""
    return f"{number:,}".replace("-", "−")


def with_sign(number: int) -> str:
    return f"{number:+,}".replace("-", "−")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def tidied(typed: str) -> str:
    """A name, without what cannot be printed."""
    return " ".join(filter(None, ("".join(filter(str.isprintable, word)) for word in typed.split())))


def listing(items: Iterable[str], most: int = 12) -> str:
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1:,} more"]
    if any(", " in word for word in words):  # as in "Power Word, Stun", which would read as two
        return "; and ".join(filter(None, ["; ".join(words[:-1]), *words[-1:]]))
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def unused_names(name: str, taken: Iterable[str]) -> Iterator[str]:
    """The name itself if it is free, and then those of Guard 2, Guard 3 and so on that are."""
    used = {fold(each) for each in taken}
    stem, _, last = name.rpartition(" ")
    stem = (stem if stem and last.isdecimal() else name)[: MAX_NAME - 6]
    number = 1
    while True:
        if fold(name) not in used:
            used.add(fold(name))
            yield name
        number += 1
        name = f"{stem} {number}"


def unused(name: str, taken: Iterable[str]) -> str:
    return next(unused_names(name, taken))


def percent(chance: Fraction) -> str:
    """To a tenth where a whole number would not be exact. What can happen never shows as 0%, nor the rest as 100%."""
    tenths = round(chance * 1000)
    if 0 < chance < 1:
        tenths = min(999, max(1, tenths))
    return f"{tenths / 10:g}%"


def value_in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{value_in_words(each)} {key}" for key, each in value.items() if each) or "none"
    return signed(value) if isinstance(value, int) else str(value or "none")
