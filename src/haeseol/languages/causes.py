"""What goes wrong in every language, so that programs in two of them can be compared."""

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
