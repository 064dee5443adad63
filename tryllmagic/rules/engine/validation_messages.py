"""Turns a validation error into a sentence."""

from collections.abc import Callable, Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Place = Sequence[str | int]

_WORDS = {
    "missing": "is missing",
    "extra_forbidden": "is not a known field",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_type": "must be a number",
    "float_parsing": "must be a number",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "string_type": "must be text",
    "string_pattern_mismatch": "is not in the right form",
    "tuple_type": "must be a list",
    "list_type": "must be a list",
    "dict_type": "must be an object",
    "model_type": "must be an object",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than_equal": "must be at most {le:,}",
    "string_too_long": "must be at most {max_length:,} characters long",
    "too_long": "must have at most {max_length:,} items",
    "literal_error": "must be {expected}",
    "union_tag_invalid": "must be of the kind {expected_tags}",
    "value_error": "is wrong: {error}",
}
_MOST, _TOO_MANY = 3, 10_000


def field_name(place: Place) -> str:
    # Pydantic also names the member of a union that it tried, which tells a user nothing.
    parts = [str(part)[:60] for part in place if part not in ("str", "bool", "float") or len(place) == 1]
    return f"“{'.'.join(part for part in parts if '[' not in part)}”" if place else "It"


def _sentence(fault: ErrorDetails, name: Callable[[Place], str]) -> str:
    if words := _WORDS.get(fault["type"]):
        return f"{name(fault['loc'])} {words.format(**fault.get('ctx', {})).rstrip('.')}."
    return f"{name(fault['loc'])} is wrong: {fault['msg']}."


def explain(error: ValidationError, name: Callable[[Place], str] = field_name) -> str:
    if error.error_count() > _TOO_MANY:
        return f"It has more than {_TOO_MANY:,} wrong or unknown fields."
    faults = error.errors(include_url=False, include_input=False)
    sentences = list(dict.fromkeys(_sentence(fault, name) for fault in faults[:_MOST]))
    return " ".join(sentences) + (f" There are {len(faults) - _MOST:,} more faults." if len(faults) > _MOST else "")
