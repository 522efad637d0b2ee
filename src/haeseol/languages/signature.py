"""A function problem's signature: `solution(numbers: list[int], target: int) -> int`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from haeseol.languages import nodes

# In a draft, for a type that its code did not give. It holds any value.
UNKNOWN = "?"
# The result of a function that works in place, and is judged by its first argument.
NOTHING = "None"
# Narrowest first, with the JSON values that each holds.
_SCALARS: dict[str, set[type]] = {
    "int": {int},
    "long": {int},
    "float": {int, float},
    "bool": {bool},
    "str": {str},
}
TYPE_NAMES = (*_SCALARS, *nodes.FIELDS)
_BITS = {"int": 32, "long": 64}
_MAX_DEPTH = 4
_NAME = r"[A-Za-z_][A-Za-z0-9_]*"


@dataclass(frozen=True)
class Type:
    scalar: str = UNKNOWN
    depth: int = 0  # how many lists are around it

    def __str__(self) -> str:
        return "list[" * self.depth + self.scalar + "]" * self.depth

    @property
    def has_nodes(self) -> bool:
        return self.scalar in nodes.FIELDS

    def holds(self, value: object) -> bool:
        if self.scalar == UNKNOWN:
            return True
        values: list[Any] = [value]
        for _ in range(self.depth):
            if not set(map(type, values)) <= {list}:
                return False
            values = [item for row in values for item in row]
        if self.scalar == nodes.LIST_NODE:
            return Type("int", 2).holds(values)
        if self.scalar == nodes.TREE_NODE:
            return all(map(_is_tree, values))
        if not set(map(type, values)) <= _SCALARS[self.scalar]:
            return False
        if self.scalar not in _BITS or not values:
            return True
        edge = 1 << (_BITS[self.scalar] - 1)
        return bool(-edge <= min(values) and max(values) < edge)


def _is_tree(value: object) -> bool:
    if not isinstance(value, list):
        return False
    numbers = [item for item in value if item is not None]
    return Type("int", 1).holds(numbers) and nodes.is_tree(value)


@dataclass(frozen=True)
class Unsupported(Type):
    """One that a program declares on some line, and no signature can say."""

    written: str = ""
    line: int = 1


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[tuple[str, Type], ...]
    result: Type

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.parameters]

    @property
    def in_place(self) -> bool:
        return self.result.scalar == NOTHING

    @property
    def answer(self) -> Type:
        """Of the value that is judged."""
        return self.parameters[0][1] if self.in_place else self.result

    @property
    def node_names(self) -> list[str]:
        used = {kind.scalar for _, kind in self.parameters} | {self.result.scalar}
        return [name for name in nodes.FIELDS if name in used]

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
    if result.strip() != NOTHING:
        return Signature(name, tuple(parameters.items()), _parse_type(result))
    first = next(iter(parameters.values()))
    if first.scalar in _SCALARS and not first.depth:
        raise ValueError(
            "반환값이 없는 함수는 바뀐 첫 인자로 채점하므로, 첫 인자가 리스트나 노드여야 합니다."
        )
    return Signature(name, tuple(parameters.items()), Type(NOTHING))


def _parse_type(text: str) -> Type:
    if text.strip() == UNKNOWN:
        return Type()
    scalars = {name: name for name in TYPE_NAMES}
    kind = spelled_type(without_optional("".join(text.split())), scalars, ("list", "List"))
    if isinstance(kind, Unsupported):
        known = ", ".join(TYPE_NAMES)
        raise ValueError(f"`{text.strip()}` 타입은 없습니다. {known}과 `list[int]` 꼴로 적으세요.")
    return kind


def without_optional(written: str) -> str:
    """A node may always be missing, so `Optional[X]` and `X | None` say no more than `X`."""
    node, none = f"({'|'.join(nodes.FIELDS)})", "(?:None|null)"
    for form in (
        rf"Optional\[{node}\]",
        rf"Union\[{node}, ?None\]",
        rf"\({node} ?\| ?{none}\)",
        rf"{node} ?\| ?{none}",
        rf"{none} ?\| ?{node}",
    ):
        written = re.sub(form, r"\1", written)
    return written


def spelled_type(
    written: str, scalars: Mapping[str, str], lists: Collection[str], line: int = 1
) -> Type:
    """A type as some language writes it: `int[]`, `vector<int>` or `List[int]`."""
    inner, depth = written.strip(), 0
    while inner not in scalars:
        generic = re.fullmatch(r"(\w+)\s*[<\[](.+)[>\]]", inner)
        if inner.endswith("[]"):
            inner = inner.removesuffix("[]").strip()
        elif generic and generic[1] in lists:
            inner = generic[2].strip()
        else:
            return Unsupported(written=written.strip(), line=line)
        depth += 1
    return Type() if scalars[inner] == UNKNOWN else Type(scalars[inner], depth)


def type_of(value: object) -> Type:
    """The narrowest that holds a JSON value, if one does."""
    candidates = (Type(scalar, depth) for depth in range(_MAX_DEPTH + 1) for scalar in _SCALARS)
    fitting = [kind for kind in candidates if kind.holds(value)]
    tells_nothing = len({kind.scalar for kind in fitting}) == len(_SCALARS)  # an empty list
    return fitting[0] if fitting and not tells_nothing else Type()
