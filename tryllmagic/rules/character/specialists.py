"""A specialist's school, those opposed to it, and the scores that it needs."""

from functools import cache
from typing import Any

from tryllmagic.rules.model.modifiers import Ability
from tryllmagic.shipped import resource_json


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = resource_json("schools.json")
    return data


def schools() -> list[str]:
    return [each["school"] for each in _data()["specialists"].values()]


def school_of(specialist: str) -> str:
    return str(_data()["specialists"][specialist]["school"])


def opposed_to(specialist: str) -> list[str]:
    return list(_data()["specialists"][specialist]["opposition"])


def least_scores(specialist: str) -> dict[Ability, int]:
    return dict(_data()["specialists"][specialist]["minimums"])


def spheres() -> list[str]:
    return list(_data()["spheres"])
