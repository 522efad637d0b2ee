"""What goes wrong in every language, so that programs in two of them can be compared."""

import re
from dataclasses import dataclass
from enum import Enum, auto

OPENS_FILE = (
    "파일을 여는 줄이 남아 있습니다. 채점기는 입력을 표준 입력으로 주므로 그 줄을 지우세요."
)
NOT_STANDARD = (
    "`{}`은(는) 표준 라이브러리가 아니어서 채점기에 없습니다. 이름을 확인하거나 빼고 푸세요."
)
PAST_END = "입력이 끝났는데 더 읽으려 했습니다. 읽는 줄의 수와 순서를 입력 형식과 맞춰 보세요."
WHOLE_LINE = "한 줄에 수가 여럿인데 줄 전체를 수 하나로 읽었습니다. 공백으로 나눈 뒤에 바꾸세요."
TOO_DEEP = "재귀가 너무 깊습니다. 끝나는 조건과 방문 처리를 확인하세요."
EMPTY = "비어 있는 곳에서 꺼냈습니다. 꺼내기 전에 비었는지 확인하세요."
OUT_OF_BOUNDS = "없는 칸을 가리키는 인덱스입니다. 배열의 크기와 범위 검사를 확인하세요."
BY_ZERO = "0으로 나누었습니다."
NO_OUTPUT = "아무것도 출력하지 않았습니다."
NOT_A_NUMBER = (
    "`{}`은(는) 정수로 바꿀 수 없습니다. 그 자리에 무엇이 오는지 입력 형식과 맞춰 보세요."
)
UNKNOWN_NAME = "`{}`(이)라는 이름이 여기에는 없습니다. 철자와, 그 이름을 만든 곳을 확인하세요."
DECLARED_TWICE = (
    "`{}`을(를) 같은 범위에서 두 번 선언했습니다. 이름을 바꾸거나 선언 하나를 지우세요."
)
NO_SEMICOLON = "세미콜론(`;`)이 있어야 할 자리에 없습니다. 이 줄과 바로 앞 문장의 끝을 보세요."
MISSING_MARK = (
    "`{}`이(가) 있어야 할 자리에 없습니다. 이 줄과 그 앞에서 괄호와 쉼표의 짝을 확인하세요."
)
UNCLOSED_BLOCK = "괄호가 닫히지 않은 채 코드가 끝났습니다. `{{`와 `}}`의 짝을 확인하세요."
UNCLOSED_STRING = "따옴표가 닫히지 않았습니다."
ODD_LETTER = "코드에 쓸 수 없는 글자가 있습니다. 한글이나, 복사할 때 섞인 둥근 따옴표와 특수 공백을 찾아보세요."
BAD_SYNTAX = "문법에 맞지 않습니다. 이 줄과 바로 앞 줄의 괄호, 쉼표, 연산자를 확인하세요."
TEXT_AS_NUMBER = "문자열을 수처럼 썼습니다."
LETTER_AS_DIGIT = "문자 `'1'`은 수 `1`이 아니라 문자 코드 49입니다. `'1'`과 비교하거나 `'0'`을 빼서 수로 바꾸세요."
NEWLINE_LEFT = "읽은 문자열의 끝에 줄바꿈이 남아 있습니다."
LINE_AFTER_NUMBER = "앞에서 값을 읽고 남은 줄바꿈을 다음 입력으로 읽었습니다."


class ErrorKind(Enum):
    TOO_DEEP = auto()
    MISSING_ITEM = auto()
    DIVISION = auto()
    PARSING = auto()


class Cost(Enum):
    """A call whose cost does not show."""

    SHIFTING = auto()  # taking from, or adding to, the front of an array
    SEARCHING = auto()
    PERMUTING = auto()
    COPYING = auto()
    HEAP = auto()  # no waste, but a sign of the algorithm


@dataclass(frozen=True)
class Diagnosis:
    cause: str
    line: int | None


@dataclass(frozen=True)
class Splice:
    """`text` in place of the source from `start` to `end`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Habit:
    """A beginner's slip that raises no error, and how to undo it wherever it may have been made.

    It is a suspicion. The judge names it only if the program is right once it is undone.
    """

    cause: str
    splices: tuple[Splice, ...]


def habit(cause: str, pattern: str, text: str, source: str, code: str) -> Habit:
    """Each match's group `at` becomes `text`, a template as in `re.sub`.

    `code` is the source with its comments and strings blanked, where nothing is a match.
    """
    matches = [m for m in re.finditer(pattern, source) if code[m.start()] == source[m.start()]]
    return Habit(cause, tuple(Splice(*m.span("at"), m.expand(text)) for m in matches))
