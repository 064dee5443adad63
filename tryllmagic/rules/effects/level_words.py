"""Words with sums in the casting level: "{2*L} HD in all", or "{L round}" for "1 round" and "7 rounds".

They are walked as a tree, and never run.
"""

import ast
import operator
import re
from collections.abc import Callable, Mapping

from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.words import signed

EXAMPLE = "Write it like {2*L} or {min(L//2, 6)}, where L is the casting level."

_SUM = re.compile(r"\{([^{}]*)\}")
_ALLOWED = re.compile(r"(?P<sum>(?:[\d L+\-*/(),]|min|max){1,120})(?P<noun>(?: [a-z]+){0,3})", re.ASCII)
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Div: operator.floordiv,
}


def _value(node: ast.expr, level: int) -> int:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.Name("L"):
            return level
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, level)
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left, level), _value(right, level))
        case ast.Call(ast.Name("min" | "max" as name), [_, *_] as parts, []):
            return (min if name == "min" else max)(_value(part, level) for part in parts)
    raise ValueError


def words_at(text: str, level: int, named: Mapping[str, str]) -> str:
    """`named` are further words that may stand in braces, such as "damage"."""

    def worked(found: re.Match[str]) -> str:
        if found[1] in named:
            return named[found[1]]
        try:
            if parts := _ALLOWED.fullmatch(found[1]):
                number, noun = _value(ast.parse(parts["sum"].strip(), mode="eval").body, level), parts["noun"]
                return signed(number) + noun + "s" * bool(noun and number != 1)
        except (SyntaxError, ValueError, ZeroDivisionError):
            pass
        raise Refusal(f"“{found[0][:60]}” cannot be read. {EXAMPLE}")

    return _SUM.sub(worked, text)
