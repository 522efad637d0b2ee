"""A function: a driver reads one JSON argument a line, calls it, and writes the result as JSON."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from haeseol.base.objection import Objection
from haeseol.content.interfaces import value_edits
from haeseol.content.interfaces.interface import MAX_OUTPUT, Edit, Interface, Outputs, close
from haeseol.languages import Language, nodes
from haeseol.languages.call import RESULT_MARK, Call
from haeseol.languages.signature import Type

# For real numbers on a page that names no tolerance: only the rounding of the arithmetic.
ROUNDING = 1e-9
_LARGEST_REAL = 1e300  # an integer past this cannot be compared as a float
_NOT_JSON = object()
_SPELLING_ADVICE = {
    "str": " 문자열은 큰따옴표로 감쌉니다.",
    nodes.LIST_NODE: " 연결 리스트는 `[1, 2, 3]`처럼 적습니다.",
    nodes.TREE_NODE: " 트리는 `[1, null, 2]`처럼 위층부터 적고, 값마다 부모가 있어야 합니다.",
}


@dataclass(frozen=True)
class Function(Interface):
    called: Call
    tolerance: float = 0

    input_word = "인자(한 줄에 하나씩)"
    prints_answer = False
    empty_answer = "null\n"
    absurd_answer = '"틀린 값 ?"\n'

    @property
    def answer_word(self) -> str:
        return "바뀐 값" if self.call.signature.in_place else "반환값"

    @property
    def edits(self) -> tuple[Edit, ...]:
        pruning = [
            partial(value_edits.drop_branches, index)
            for index, (_, kind) in enumerate(self.call.signature.parameters)
            if kind == Type(nodes.TREE_NODE)
        ]
        return (*pruning, *value_edits.EDITS)

    @property
    def call(self) -> Call:
        return self.called

    def serves(self, language: Language) -> bool:
        return language.takes_functions

    def as_case(self, text: str, answer: str) -> tuple[str, str]:
        return _as_json(text), _as_json(answer.replace("\n", " "))

    def may_trim(self) -> bool:
        return True

    def output_limit(self, expected: str) -> int:
        """A function may print what it likes."""
        return MAX_OUTPUT

    def split(self, written: str) -> tuple[str, str]:
        printed, mark, rest = written.rpartition(RESULT_MARK)
        result, _, later = rest.partition("\n")
        return (f"{result}\n", printed + later) if mark else ("", written)

    def objection(self, text: str) -> Objection | None:
        signature, lines = self.call.signature, text.removesuffix("\n").split("\n")
        if len(lines) != len(signature.parameters):
            names = ", ".join(signature.names)
            return Objection(
                f"인자 {len(signature.names)}개({names})를 한 줄에 하나씩 적어야 합니다."
            )
        for number, (name, kind) in enumerate(signature.parameters, 1):
            value = _value(lines[number - 1])
            if value is _NOT_JSON or not kind.holds(value):
                advice = _SPELLING_ADVICE.get(kind.scalar, "")
                return Objection(f"{name}에는 {kind} 값을 JSON으로 적어야 합니다.{advice}", number)
        return None

    def answer_objection(self, text: str) -> str:
        if _value(text) is _NOT_JSON:
            return f'{self.answer_word}을 JSON으로 적으세요. 문자열은 "abc", 참과 거짓은 true와 false입니다.'
        return ""

    def same(self, expected: str, actual: str) -> bool:
        if (right := _value(expected)) is _NOT_JSON:
            return False
        if self.call.signature.answer.scalar == nodes.TREE_NODE:
            return _trimmed(right) == _trimmed(_value(actual))
        return expected == actual or self._equal(right, _value(actual))

    def _equal(self, expected: object, actual: object) -> bool:
        if expected == actual or self.call.signature.answer.scalar != "float":
            return expected == actual
        if isinstance(expected, list) and isinstance(actual, list):
            return len(expected) == len(actual) and all(map(self._equal, expected, actual))
        if isinstance(expected, int | float) and isinstance(actual, int | float):
            tolerance = self.tolerance or ROUNDING
            return abs(actual) < _LARGEST_REAL and close(expected, actual, tolerance)
        return False

    def slips(self, language: Language, source: str, outputs: Outputs) -> Iterator[str]:
        if self.call.signature.in_place:
            yield from self._slips_in_place(language, source)
        returned_nothing = outputs.actual.split() == ["null"]
        if returned_nothing and outputs.printed.strip():
            yield "답을 출력하고 돌려주지는 않았습니다. 채점하는 것은 `return`한 값입니다."
        if returned_nothing:
            yield "함수가 값을 돌려주지 않고 끝났습니다. 모든 경우에 `return`하는지 확인하세요."
        if outputs.expected.replace('"', "").split() == outputs.actual.replace('"', "").split():
            yield "값은 같은데 한쪽은 문자열이고 한쪽은 아닙니다. 반환 타입을 확인하세요."

    def _slips_in_place(self, language: Language, source: str) -> Iterator[str]:
        signature = self.call.signature
        if not signature.answer.depth:  # walking a list of nodes rightly moves its name along
            return
        for function in language.declared(source):
            if function.name != signature.name or not function.parameters:
                continue
            name, _ = function.parameters[0]
            if re.search(
                rf"(?<![\w.]){name}\s*=(?!=)|\breturn +[^;\s].*\b{name}\b|\breturn {name}\b",
                function.body,
            ):
                yield (
                    f"채점하는 것은 함수가 끝난 뒤의 `{name}`입니다. "
                    "새 리스트를 대입하거나 돌려주지 말고, 받은 리스트의 칸을 바꾸세요."
                )


def _trimmed(value: object) -> object:
    """A tree, or lists of trees, without the nulls that end each."""
    if not isinstance(value, list):
        return value
    if any(isinstance(item, list) for item in value):
        return [_trimmed(item) for item in value]
    return nodes.trimmed(value)


def _value(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return _NOT_JSON


def _as_json(text: str) -> str:
    """Each line that is a Python literal, such as `['a', True]`, as the JSON that a case holds."""
    lines = []
    for line in filter(None, map(str.strip, text.split("\n"))):
        if _value(line) is _NOT_JSON:
            with suppress(ValueError, SyntaxError, TypeError):  # `objection` says what is wrong
                line = json.dumps(ast.literal_eval(line), ensure_ascii=False)
        lines.append(f"{line}\n")
    return "".join(lines)
