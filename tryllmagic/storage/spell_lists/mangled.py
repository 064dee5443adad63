"""Figures that a spreadsheet has taken for dates, decimals or formulas."""

import re
from datetime import date, timedelta

_MONTHS = {
    name: number
    for number, names in enumerate(
        (
            *("jan january janv ene gen", "feb february févr fév fev", "mar march mär mrz mars mrt"),
            *("apr april avr abr", "may mai mei", "jun june juin giu", "jul july juil lug", "aug august août ago"),
            *("sep sept september", "oct october okt ott", "nov november", "dec december dez déc dic"),
        ),
        1,
    )
    for name in names.split()
}
_MONTH = f"({'|'.join(_MONTHS)})"
_YEAR = r"(?:[-/., ]+(?:\d\d){1,2})?"
_DAY_FIRST = re.compile(rf"(\d\d?)[-/. ]+{_MONTH}\.?{_YEAR}")
_MONTH_FIRST = re.compile(rf"{_MONTH}[-/. ]+(\d\d?){_YEAR}")
_NUMERIC = re.compile(r"(?:19|20)\d\d[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)[-/.](\d\d?)[-/.](?:19|20)\d\d")
_SHORT_YEAR = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]\d\d")
_MIDNIGHT = re.compile(r"[ t](?:0?0:00(?::00)?(?:\.0+)?z?|12:00(?::00)? am)$")
_SERIAL = re.compile(r"([34]\d{4}|5[0-4]\d{3})(?:[.,]0+)?")  # days since 1900, from 1982 to 2050
_HALF = re.compile(r"0?[.,]50*|50(?:[.,]0+)? ?%")
_ERROR = re.compile(r"#(?:name\?|value!|ref!|div/0!|num!|n/a|error!|#+)|err:\d+|\d\d?:\d\d:\d\d")
_LONGEST_SPEED = 10


def _day_and_month(text: str, field: str) -> list[int]:
    """The smaller first: which of the two was typed first depends on the country."""
    if match := _DAY_FIRST.fullmatch(text):
        return sorted([int(match[1]), _MONTHS[match[2]]])
    if match := _MONTH_FIRST.fullmatch(text):
        return sorted([int(match[2]), _MONTHS[match[1]]])
    # A range or an area may well be 5/10/15.
    if match := _NUMERIC.fullmatch(text) or (
        _SHORT_YEAR.fullmatch(text) if field in ("save", "casting_time") else None
    ):
        return sorted(int(number) for number in match.groups() if number)
    if match := _SERIAL.fullmatch(text):
        day = date(1899, 12, 30) + timedelta(int(match[1]))
        return sorted([day.day, day.month])
    return []


def as_typed(field: str, cell: str) -> str | None:
    """What was typed into a figure's cell, or None where that can no longer be told."""
    text = _MIDNIGHT.sub("", cell.lower())
    if _HALF.fullmatch(text) and (field == "save" or "%" not in text):
        return "1/2"
    if not (numbers := _day_and_month(text, field)):
        return None if _ERROR.fullmatch(text) else cell
    low, high = numbers
    if field == "save" and numbers == [1, 2]:
        return "1/2"
    # A casting time that starts with 1 may have been 1-4 or 1/4.
    return f"{low}-{high}" if field == "casting_time" and 1 < low < high <= _LONGEST_SPEED else None
