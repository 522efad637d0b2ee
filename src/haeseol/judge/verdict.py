"""What one run of a program gave, and what a judge concludes."""

from dataclasses import dataclass, field
from enum import Enum

NAMES = {
    "AC": "맞았습니다",
    "WA": "틀렸습니다",
    "TLE": "시간 초과",
    "MLE": "메모리 초과",
    "OLE": "출력 초과",
    "RE": "런타임 에러",
    "CE": "컴파일 에러",
}
DISCLAIMER = "이 사이트가 만든 입력을 통과했다는 뜻이며, 원래 채점기의 결과는 아닙니다."


class Stage(Enum):
    """Where an input comes from. The value is what the reader is told."""

    STORED = "저장된 입력"
    SMALL = "작은 입력"
    MEDIUM = "중간 크기 입력"
    LARGEST = "가장 큰 입력"
    SHRUNK = "줄인 입력"
    TYPED = "내 입력"


@dataclass(frozen=True)
class Trial:
    stage: Stage
    input: str
    expected: str
    name: str = ""
    reference_seconds: float = field(default=0, compare=False)  # where it was run for the answer

    @property
    def origin(self) -> str:
        return f"{self.stage.value} {self.name}".strip()


@dataclass(frozen=True)
class Run:
    failure: str = ""  # TLE, MLE, OLE, RE or CE; empty for a normal end
    output: str = ""
    error: str = ""
    line: int | None = None  # of the error, in the program's own file
    seconds: float = 0
    megabytes: float = 0
    printed: str = ""  # what a function wrote besides its result


@dataclass(frozen=True)
class Result:
    """`haeseol judge --json` prints these fields, so their names are public."""

    verdict: str
    tried: int
    origin: str = ""  # where the failing input came from, in words
    input: str = ""
    expected: str = ""
    actual: str = ""
    error: str = ""
    line: int | None = None
    printed: str = ""
    wrong_line: int | None = None  # the first line of `actual` that is not right
    mistake: str = ""  # the file of the lesson that fits best
    certain: bool = False  # whether the program gave that file's outputs on every input compared
    hint: str = ""  # the cause, in words
    notes: tuple[str, ...] = ()  # what passes here, and would not on the source's judge
