"""`solution(numbers: list[int], target: int) -> int`, and how each language spells it."""

import re
from dataclasses import dataclass
from functools import cache

from haeseol.content.languages import CPP, JAVA, JAVASCRIPT, PYTHON, Language

# In Java and in C++.
_SCALARS = {
    "int": ("int", "int"),
    "long": ("long", "long long"),
    "float": ("double", "double"),
    "bool": ("boolean", "bool"),
    "str": ("String", "string"),
}
# In a draft, for a type that its code did not give. It holds any value.
UNKNOWN = "?"
_NAME = r"[A-Za-z_][A-Za-z0-9_]*"


@dataclass(frozen=True)
class Type:
    scalar: str
    depth: int  # how many lists are around it

    def __str__(self) -> str:
        return "list[" * self.depth + self.scalar + "]" * self.depth

    def spelled(self, language: Language) -> str:
        java, cpp = _SCALARS.get(self.scalar, (UNKNOWN, UNKNOWN))
        if language == JAVA:
            return java + "[]" * self.depth
        return "vector<" * self.depth + cpp + ">" * self.depth

    def holds(self, value: object) -> bool:
        if self.scalar == UNKNOWN:
            return value is not ...
        values = [value]
        for _ in range(self.depth):
            if not set(map(type, values)) <= {list}:
                return False
            values = [item for row in values for item in row]  # type: ignore[attr-defined]
        kinds: dict[str, set[type]] = {"float": {int, float}, "bool": {bool}, "str": {str}}
        if not set(map(type, values)) <= kinds.get(self.scalar, {int}):
            return False
        edge = {"int": 2**31, "long": 2**63}.get(self.scalar)
        return not (edge and values) or -edge <= min(values) <= max(values) < edge  # type: ignore[type-var,operator]


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[tuple[str, Type], ...]
    result: Type

    def __str__(self) -> str:
        listed = ", ".join(f"{name}: {kind}" for name, kind in self.parameters)
        return f"{self.name}({listed}) -> {self.result}"

    def starter(self, language: Language, in_class: bool) -> str:
        """The empty function, as its source's editor would offer it."""
        names = [name for name, _ in self.parameters]
        typed = ", ".join(f"{kind.spelled(language)} {name}" for name, kind in self.parameters)
        head = f"{self.result.spelled(language)} {self.name}({typed})"
        if language == PYTHON and in_class:
            return f"class Solution:\n    def {self.name}({', '.join(['self', *names])}):\n        pass\n"
        if language == PYTHON:
            return f"def {self.name}({', '.join(names)}):\n    pass\n"
        if language == JAVASCRIPT:
            return f"function {self.name}({', '.join(names)}) {{\n    \n}}\n"
        if language == JAVA:
            return f"class Solution {{\n    public {head} {{\n        \n    }}\n}}\n"
        if language == CPP and in_class:
            return f"class Solution {{\npublic:\n    {head} {{\n        \n    }}\n}};\n"
        includes = "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
        return f"{includes}{head} {{\n    \n}}\n" if language == CPP else ""


@cache
def parse_signature(text: str) -> Signature:
    match = re.fullmatch(rf"\s*(?:def\s+)?({_NAME})\s*\((.+)\)\s*->(.+?):?\s*", text)
    pairs = [
        re.fullmatch(rf"\s*({_NAME})\s*:(.+)", part)
        for part in (match[2] if match else "").split(",")
    ]
    if not match or not all(pairs):
        raise ValueError('`"solution(numbers: list[int], target: int) -> int"`처럼 적으세요.')
    parameters = tuple((pair[1], _type(pair[2])) for pair in pairs if pair)
    if len(dict(parameters)) < len(parameters):
        raise ValueError("이름이 같은 매개변수가 있습니다. 이름을 바꾸세요.")
    return Signature(match[1], parameters, _type(match[3]))


def type_of(value: object) -> Type:
    """The narrowest that holds a JSON value, if one does."""
    candidates = (Type(scalar, depth) for depth in range(5) for scalar in _SCALARS)
    fitting = [kind for kind in candidates if kind.holds(value)]
    tells_nothing = len({kind.scalar for kind in fitting}) == len(_SCALARS)  # an empty list
    return fitting[0] if fitting and not tells_nothing else Type(UNKNOWN, 0)


def _type(text: str) -> Type:
    if text.strip() == UNKNOWN:
        return Type(UNKNOWN, 0)
    match = re.fullmatch(r"((?:[Ll]ist\[)*)(\w+)(\]*)", "".join(text.split()))
    if not match or match[2] not in _SCALARS or match[1].count("[") != len(match[3]):
        known = ", ".join(_SCALARS)
        raise ValueError(f"`{text.strip()}` 타입은 없습니다. {known}과 `list[int]` 꼴로 적으세요.")
    return Type(match[2], len(match[3]))
