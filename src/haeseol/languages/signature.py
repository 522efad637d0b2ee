"""A function problem's signature: `solution(numbers: list[int], target: int) -> int`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

# In a draft, for a type that its code did not give. It holds any value.
UNKNOWN = "?"
# Narrowest first, with the JSON values that each holds.
_SCALARS: dict[str, set[type]] = {
    "int": {int},
    "long": {int},
    "float": {int, float},
    "bool": {bool},
    "str": {str},
}
_BITS = {"int": 32, "long": 64}
_MAX_DEPTH = 4
_NAME = r"[A-Za-z_][A-Za-z0-9_]*"


@dataclass(frozen=True)
class Type:
    scalar: str = UNKNOWN
    depth: int = 0  # how many lists are around it

    def __str__(self) -> str:
        return "list[" * self.depth + self.scalar + "]" * self.depth

    def holds(self, value: object) -> bool:
        if self.scalar == UNKNOWN:
            return True
        values: list[Any] = [value]
        for _ in range(self.depth):
            if not set(map(type, values)) <= {list}:
                return False
            values = [item for row in values for item in row]
        if not set(map(type, values)) <= _SCALARS[self.scalar]:
            return False
        if self.scalar not in _BITS or not values:
            return True
        edge = 1 << (_BITS[self.scalar] - 1)
        return bool(-edge <= min(values) and max(values) < edge)


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[tuple[str, Type], ...]
    result: Type

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.parameters]

    def __str__(self) -> str:
        listed = ", ".join(f"{name}: {kind}" for name, kind in self.parameters)
        return f"{self.name}({listed}) -> {self.result}"


@cache
def parse_signature(text: str) -> Signature:
    advice = '`"solution(numbers: list[int], target: int) -> int"`처럼 적으세요.'
    if not (head := re.fullmatch(rf"\s*(?:def\s+)?({_NAME})\s*\((.+)\)\s*->(.+?):?\s*", text)):
        raise ValueError(advice)
    name, listed, result = head.groups()
    parameters: dict[str, Type] = {}
    for part in listed.split(","):
        if not (pair := re.fullmatch(rf"\s*({_NAME})\s*:(.+)", part)):
            raise ValueError(advice)
        if pair[1] in parameters:
            raise ValueError("이름이 같은 매개변수가 있습니다. 이름을 바꾸세요.")
        parameters[pair[1]] = _parse_type(pair[2])
    return Signature(name, tuple(parameters.items()), _parse_type(result))


def _parse_type(text: str) -> Type:
    if text.strip() == UNKNOWN:
        return Type()
    match = re.fullmatch(r"((?:[Ll]ist\[)*)(\w+)(\]*)", "".join(text.split()))
    if not match or match[2] not in _SCALARS or match[1].count("[") != len(match[3]):
        known = ", ".join(_SCALARS)
        raise ValueError(f"`{text.strip()}` 타입은 없습니다. {known}과 `list[int]` 꼴로 적으세요.")
    return Type(match[2], len(match[3]))


def spelled_type(written: str, scalars: Mapping[str, str]) -> Type:
    """A type as some language writes it: `int[]`, `vector<int>` or `List[int]`."""
    depth = written.count("<") + written.count("[")
    containers = r"\w+\s*(<|\[(?!\]))|[][<>]"
    scalar = " ".join(re.sub(containers, " ", written).split())
    return Type(scalars[scalar], depth) if scalar in scalars else Type()


def type_of(value: object) -> Type:
    """The narrowest that holds a JSON value, if one does."""
    candidates = (Type(scalar, depth) for depth in range(_MAX_DEPTH + 1) for scalar in _SCALARS)
    fitting = [kind for kind in candidates if kind.holds(value)]
    tells_nothing = len({kind.scalar for kind in fitting}) == len(_SCALARS)  # an empty list
    return fitting[0] if fitting and not tells_nothing else Type()
