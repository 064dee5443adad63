"""Importing pydantic compiles 200 methods of dataclasses and 700 quoted types, few of which are ever used.

For that import alone, each is left until it is used.
"""

import dataclasses
import typing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any


def _on_first_call(create: Callable[..., Any], name: str, *source: Any, **options: Any) -> Callable[..., Any]:
    compiled = cache(partial(create, name, *source, **options))

    def method(*given: object, **named: object) -> Any:
        return compiled()(*given, **named)

    method.__name__ = name
    return method


@contextmanager
def compiling_late() -> Iterator[None]:
    of_dataclasses, of_typing = vars(dataclasses), vars(typing)
    if create := of_dataclasses.get("_create_fn"):  # up to Python 3.12
        of_dataclasses["_create_fn"] = partial(_on_first_call, create)
    of_typing["compile"] = lambda source, *_: source  # `eval` takes either
    try:
        yield
    finally:
        del of_typing["compile"]
        if create:
            of_dataclasses["_create_fn"] = create
