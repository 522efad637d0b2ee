"""A function: a driver reads one JSON argument a line, calls it, and writes the result as JSON."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.text import bare_code
from haeseol.content.interfaces.signature import Signature
from haeseol.content.interfaces.streams import close
from haeseol.content.languages import CPP, JAVA, JAVASCRIPT, PYPY, PYTHON, Language

# The drivers write this between what the program printed and its result.
RESULT_MARK = "\x1eresult "
# For real numbers on a page that names no tolerance: only the rounding of the arithmetic.
ROUNDING = 1e-9

_DRIVERS = {
    PYTHON: "call.py.in",
    PYPY: "call.py.in",
    JAVA: "call.java.in",
    CPP: "call.cpp.in",
    JAVASCRIPT: "call.js.in",
}
LANGUAGES = (PYTHON, JAVA, CPP, JAVASCRIPT)


@dataclass(frozen=True)
class Function:
    signature: Signature
    in_class: bool = False
    tolerance: float = 0

    def driver(self, language: Language, source: str) -> str:
        """Empty for a language in which no source takes functions."""
        if language not in _DRIVERS:
            return ""
        name, count = self.signature.name, len(self.signature.parameters)
        home = "`Solution` 클래스에 " if self.in_class or language == JAVA else ""
        names = ", ".join(name for name, _ in self.signature.parameters)
        values = {
            "NAME": name,
            "COUNT": str(count),
            "IMPORTS": str(self.in_class),
            "MISSING": f"{home}`{name}` 함수가 없습니다. 이 문제는 `{name}`({names}) 함수를 불러 채점합니다.",
            "ARITY": f"`{name}` 함수의 매개변수는 {count}개({names})여야 합니다.",
            "TYPES": f"`{name}` 함수의 타입이 문제와 다릅니다. 문제의 선언: {self.signature}",
            "TARGET": _cpp_target(name, source) if language == CPP else "",
        }
        text = (Path(__file__).parent / "drivers" / _DRIVERS[language]).read_text("utf-8")
        return re.sub(r"@([A-Z]+)@", lambda match: values[match[1]], text)

    def prelude(self, language: Language) -> str:
        """What the source puts before a program. It adds no line."""
        preludes = {
            JAVA: "import java.util.*; import java.util.function.*; import java.util.stream.*; ",
            CPP: "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n",
        }
        return preludes.get(language, "") if self.in_class else ""

    def starter(self, language: Language) -> str:
        return self.signature.starter(language, self.in_class)

    def split(self, written: str) -> tuple[str, str]:
        """What is judged, and what is only shown."""
        printed, mark, rest = written.rpartition(RESULT_MARK)
        result, _, later = rest.partition("\n")
        return (f"{result}\n", printed + later) if mark else ("", written)

    def objection(self, text: str) -> str:
        lines, parameters = text.removesuffix("\n").split("\n"), self.signature.parameters
        if len(lines) != len(parameters):
            names = ", ".join(name for name, _ in parameters)
            return f"인자 {len(parameters)}개({names})를 한 줄에 하나씩 적어야 합니다."
        for number, (line, (name, kind)) in enumerate(zip(lines, parameters, strict=True), 1):
            if not kind.holds(_value(line)):
                quotes = " 문자열은 큰따옴표로 감쌉니다." if kind.scalar == "str" else ""
                return f"{number}번째 줄: {name}에는 {kind} 값을 JSON으로 적어야 합니다.{quotes}"
        return ""

    def is_result(self, text: str) -> bool:
        """Whether a stored answer is JSON at all."""
        return _value(text) is not ...

    def same(self, expected: str, actual: str) -> bool:
        right = _value(expected)
        return right is not ... and (expected == actual or self._equal(right, _value(actual)))

    def _equal(self, expected: object, actual: object) -> bool:
        if expected == actual or self.signature.result.scalar != "float":
            return expected == actual
        if isinstance(expected, list) and isinstance(actual, list):
            return len(expected) == len(actual) and all(map(self._equal, expected, actual))
        if isinstance(expected, int | float) and isinstance(actual, int | float):
            return abs(actual) < 1e300 and close(expected, actual, self.tolerance or ROUNDING)
        return False


def _value(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return ...


def _cpp_target(name: str, source: str) -> str:
    """C++ cannot look a function up as it runs, so the source says where it is."""
    code = bare_code(source)
    places = [match.start() for match in re.finditer(rf"[\w>&*]\s*\b{name}\s*\(", code)]
    if any(code.count("{", 0, at) == code.count("}", 0, at) for at in places) and (
        f"Solution::{name}" not in code
    ):
        return f"&{name}"
    return (
        f"&Solution::{name}"
        if places and re.search(r"\b(class|struct) Solution\b", code)
        else "nullptr"
    )
