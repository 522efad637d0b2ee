"""What a language is told of a function problem, and what it finds of one in a program."""

import re
from dataclasses import dataclass
from pathlib import Path

from haeseol.languages.signature import Signature, Type

# Every driver writes this between what the program printed and its result.
RESULT_MARK = "\x1eresult "


@dataclass(frozen=True)
class Call:
    signature: Signature
    in_class: bool = False  # it is a method of `Solution`, and its judge supplies the imports

    def fill(self, template: Path, is_method: bool, **more: str) -> str:
        """A driver's text, with each @KEY@ replaced. No value holds a quote or a backslash."""
        name, count = self.signature.name, len(self.signature.parameters)
        names = ", ".join(self.signature.names)
        home = "`Solution` 클래스에 " if is_method else ""
        values = {
            "NAME": name,
            "COUNT": str(count),
            "MISSING": f"{home}`{name}` 함수가 없습니다. 이 문제는 `{name}`({names}) 함수를 불러 채점합니다.",
            "ARITY": f"`{name}` 함수의 매개변수는 {count}개({names})여야 합니다.",
            "TYPES": f"`{name}` 함수의 타입이 문제와 다릅니다. 문제의 선언: {self.signature}",
        } | more
        return re.sub(r"@([A-Z]+)@", lambda match: values[match[1]], template.read_text("utf-8"))


@dataclass(frozen=True)
class Declared:
    """A function as a program declares it. A type that the code does not give is unknown."""

    name: str
    parameters: tuple[tuple[str, Type], ...]
    result: Type
