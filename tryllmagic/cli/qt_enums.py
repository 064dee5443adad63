"""PySide makes some 250 enums as it loads, and Python's checks of their 3,700 members take a tenth of the start.

Their members are plain names and numbers, so they are made without the checks. A test compares each with Python's own.
"""

from copy import copy
from enum import Enum, EnumType, Flag, IntEnum, IntFlag
from functools import cache, reduce
from operator import or_
from typing import Any

_with_checks = vars(EnumType)["_create_"]  # which `Enum(name, members)` calls


@cache
def _empty(base: type[Enum], boundary: object) -> dict[str, Any]:
    return dict(vars(_with_checks(base, "Empty", [], module=__name__, boundary=boundary)))


def _unchecked(base: Any, name: str, members: list[tuple[str, int]], boundary: object) -> Any:
    body = {key: copy(each) if type(each) in (list, dict) else each for key, each in _empty(base, boundary).items()}
    made: Any = type.__new__(EnumType, name, (base,), body)
    is_int, is_flag = issubclass(base, int), issubclass(base, Flag)
    by_name, by_value, listed = body["_member_map_"], body["_value2member_map_"], body["_member_names_"]
    for key, value in members:
        if (member := by_value.get(value)) is None:
            member = by_value[value] = int.__new__(made, value) if is_int else object.__new__(made)
            member._value_, member._name_, member.__objclass__, member._sort_order_ = value, key, made, len(listed)
            if not is_flag or (value > 0 and value.bit_count() == 1):
                listed.append(key)
        type.__setattr__(made, key, by_name.setdefault(key, member))
    body.get("_hashable_values_", []).extend(by_value)  # from Python 3.13
    if is_flag:
        singles = [by_name[key]._value_ for key in listed]
        made._flag_mask_, made._singles_mask_ = reduce(or_, by_value, 0), reduce(or_, singles, 0)
        made._all_bits_ = 2 ** made._flag_mask_.bit_length() - 1
        if singles != sorted(singles):
            made._iter_member_ = made._iter_member_by_def_
    return made


def _as_qt_gives(members: Any) -> bool:
    return type(members) is list and all(type(each) is tuple and type(each[1]) is int for each in members)


def _create(base: Any, class_name: str, names: Any, *, boundary: object = None, **options: Any) -> Any:
    plain = not any(map(options.get, ("module", "qualname", "type")))
    if plain and base in (Enum, IntEnum, Flag, IntFlag) and _as_qt_gives(names):
        return _unchecked(base, class_name, names, boundary)
    return _with_checks(base, class_name, names, boundary=boundary, **options)


def hasten_enums() -> None:
    """Before Qt is imported."""
    EnumType._create_ = _create  # type: ignore[attr-defined]
