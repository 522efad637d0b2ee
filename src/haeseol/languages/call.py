"""What a language is told of a function problem, and what it finds of one in a program."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from haeseol.languages import nodes
from haeseol.languages.signature import Signature, Type

# Every driver writes this between what the program printed and its result.
RESULT_MARK = "\x1eresult "


@dataclass(frozen=True)
class Call:
    signature: Signature
    in_class: bool = False  # it is a method of `Solution`, and its judge supplies the imports

    @property
    def given_nodes(self) -> list[str]:
        """The classes that a program may use without defining them."""
        return list(nodes.FIELDS) if self.in_class else self.signature.node_names

    def preface(self, comment: str) -> str:
        """What a starter says above its function."""
        said = [
            f"{name}({', '.join(nodes.FIELDS[name])}) 클래스는 채점기가 정의합니다."
            for name in self.signature.node_names
        ]
        if self.signature.in_place:
            said.append(f"값을 돌려주지 말고 {self.signature.names[0]} 자체를 바꾸세요.")
        return "".join(f"{comment} {line}\n" for line in said)

    def complaints(self, is_method: bool) -> dict[str, str]:
        """What a driver may have to say. None holds a quote or a backslash."""
        name, count = self.signature.name, len(self.signature.parameters)
        names = ", ".join(self.signature.names)
        home = "`Solution` 클래스에 " if is_method else ""
        return {
            "MISSING": f"{home}`{name}` 함수가 없습니다. 이 문제는 `{name}`({names}) 함수를 불러 채점합니다.",
            "ARITY": f"`{name}` 함수의 매개변수는 {count}개({names})여야 합니다.",
            "TYPES": f"`{name}` 함수의 타입이 문제와 다릅니다. 문제의 선언: {self.signature}",
            "CYCLE": f"`{name}` 함수가 이은 노드에 순환이 있습니다. 끝 노드의 연결을 끊었는지 확인하세요.",
        }

    def fill(self, template: Path, is_method: bool, **more: str) -> str:
        """A driver's text, with each @KEY@ replaced."""
        signature = self.signature
        values = {
            "NAME": signature.name,
            "COUNT": str(len(signature.parameters)),
            "INPLACE": json.dumps(signature.in_place),
            # Each type is a list of its scalar and its depth, which Python and JavaScript both read.
            "PARAMETERS": json.dumps([[it.scalar, it.depth] for _, it in signature.parameters]),
            "ANSWER": json.dumps([signature.answer.scalar, signature.answer.depth]),
        }
        values |= self.complaints(is_method) | more
        return re.sub(r"@([A-Z]+)@", lambda match: values[match[1]], template.read_text("utf-8"))


@dataclass(frozen=True)
class Declared:
    """A function as a program declares it. A type that the code does not give is unknown."""

    name: str
    parameters: tuple[tuple[str, Type], ...]
    result: Type
    line: int = 1
    body: str = ""


def unused_name(name: str, source: str) -> str:
    """For something of a driver's that stands beside the program's own names."""
    while name in source:
        name += "_"
    return name
