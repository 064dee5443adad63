import dataclasses
import typing
from dataclasses import FrozenInstanceError, dataclass, field

import pytest

from tryllmagic.cli.late_compiling import compiling_late


def test_classes_made_meanwhile_work_as_any_other():
    with compiling_late():

        @dataclass(frozen=True, order=True)
        class Bound:
            least: "int"
            notes: tuple = field(default_factory=tuple, kw_only=True)

        class Schema(typing.TypedDict):
            most: "int | None"

    assert (Bound(1), hash(Bound(1))) == (Bound(least=1, notes=()), hash(Bound(1)))
    assert Bound(1) < Bound(2)
    assert repr(dataclasses.replace(Bound(1), least=2)).endswith("Bound(least=2, notes=())")
    assert typing.get_type_hints(Schema) == {"most": int | None}
    with pytest.raises(FrozenInstanceError):
        Bound(1).least = 2
    with pytest.raises(TypeError):
        Bound()


def test_python_is_left_as_it_was():
    before = dict(vars(dataclasses)), dict(vars(typing))
    with pytest.raises(ImportError), compiling_late():
        raise ImportError
    assert (vars(dataclasses), vars(typing)) == before
