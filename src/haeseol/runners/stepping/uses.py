"""Which places of its collections a line of Python is about to use, told without running it."""

import ast
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from haeseol.runners.stepping.values import SEQUENCES, Path, is_dict

_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.RShift: operator.rshift,
    ast.LShift: lambda number, by: number << min(by, 64),  # no list is longer
}
_ENDS = {"append": -1, "extend": -1, "pop": -1, "appendleft": 0, "popleft": 0}


class Uses:
    def __init__(self, tree: ast.Module) -> None:
        # By line: a variable, and the expressions that index it.
        self._indexed: defaultdict[int, list[tuple[str, list[ast.expr]]]] = defaultdict(list)
        self.loops: dict[int, tuple[str, range]] = {}  # by line: what it walks, and its body
        for node in ast.walk(tree):
            match node:
                case ast.Subscript():
                    self._note(node, [])
                case ast.Call(ast.Attribute(owner, "pop" | "get"), [key, *_]):
                    self._note(owner, [key])
                case ast.Call(ast.Attribute(owner, method)) if method in _ENDS:
                    self._note(owner, [ast.Constant(_ENDS[method])])
                case ast.For(
                    iter=ast.Name(name) | ast.Call(ast.Name("enumerate"), [ast.Name(name), *_])
                ):
                    self.loops[node.lineno] = name, range(node.lineno, (node.end_lineno or 0) + 1)

    def _note(self, node: ast.expr, keys: list[ast.expr]) -> None:
        if isinstance(node, ast.Subscript):
            self._note(node.value, [node.slice, *keys])
        elif isinstance(node, ast.Name):
            self._indexed[node.lineno].append((node.id, keys))

    def at(self, line: int, variables: Mapping[str, Any]) -> Iterator[tuple[str, Path]]:
        for name, keys in self._indexed.get(line, ()):
            with suppress(LookupError, ArithmeticError, TypeError, ValueError):
                yield name, tuple(_key(key, variables) for key in keys)


def _key(node: ast.expr, variables: Mapping[str, Any]) -> Any:
    key = _evaluate(node, variables)
    parts = key if type(key) is tuple else [key]
    if any(type(part) not in (int, bool, str) for part in parts):
        raise TypeError("hashing it might run the program's code")
    return key


def _evaluate(node: ast.expr, variables: Mapping[str, Any]) -> Any:
    """Only what can have no effect. Anything else raises an error."""
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return variables[name]
        case ast.Tuple(items):
            return tuple(_key(item, variables) for item in items)
        case ast.Slice(lower):
            return _key(lower, variables) if lower else 0
        case ast.UnaryOp(ast.USub(), operand):
            return -_key(operand, variables)
        case ast.BinOp(left, op, right):
            numbers = (operator.index(_key(side, variables)) for side in (left, right))
            return _OPERATORS[type(op)](*numbers)
        case ast.Call(ast.Name("len"), [argument]):
            if type(owner := _evaluate(argument, variables)) in SEQUENCES:
                return len(owner)
        case ast.Subscript(inner, index) if not isinstance(index, ast.Slice):
            owner, key = _evaluate(inner, variables), _key(index, variables)
            if type(owner) in SEQUENCES or (is_dict(owner) and key in owner):
                return owner[key]
    raise ValueError("it cannot be known beforehand")
