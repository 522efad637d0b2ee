"""What one run of a program gave, and what a judge concludes."""

import re
from dataclasses import dataclass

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
MAX_OUTPUT = 64 * 1024 * 1024


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Run:
    failure: str = ""  # TLE, MLE, OLE, RE or CE; empty for a normal end
    output: str = ""
    error: str = ""
    line: int | None = None  # of the error, in the program's own file
    seconds: float = 0
    megabytes: float = 0


@dataclass(frozen=True)
class Result:
    verdict: str
    tried: int
    origin: str = ""  # where the failing input came from, in words
    input: str = ""
    expected: str = ""
    actual: str = ""
    error: str = ""
    line: int | None = None
    mistake: str = ""  # the wrong_* file that behaves like the program


def output_limit(expected: str | None) -> int:
    return MAX_OUTPUT if expected is None else 2 * len(expected) + 256 * 1024


def locate(error: str, pattern: str) -> int | None:
    """The line number that `pattern` finds in an error text."""
    match = re.search(pattern, error)
    return int(match[1]) if match else None
