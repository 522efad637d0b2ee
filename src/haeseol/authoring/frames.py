"""What a function in figures.py gives: frames, or a table."""

from collections.abc import Iterable

from haeseol.authoring.canvas import Canvas
from haeseol.authoring.layout import MAX_WIDTH, stack
from haeseol.authoring.tracing import Step
from haeseol.base.faults import Misuse, TooLarge

MAX_FRAMES = 60


class Frame:
    """Pictures, one under another, with a caption. `step` says which code to highlight."""

    def __init__(self, caption: str, *pictures: Canvas, step: Step | None = None) -> None:
        if not isinstance(caption, str) or not caption.strip():
            raise Misuse("`Frame`의 첫 인자로 이 장면을 설명하는 문장을 적으세요.")
        if not pictures or not all(isinstance(picture, Canvas) for picture in pictures):
            raise Misuse("`Frame`에는 설명 다음에 `draw`로 만든 그림을 하나 이상 넘기세요.")
        self._caption, self._picture, self._step = caption, stack(*pictures), step
        if self._picture.width > MAX_WIDTH:
            raise TooLarge(
                f"그림의 너비가 {self._picture.width:.0f}이라 휴대폰에서 읽기 어렵습니다. "
                f"{MAX_WIDTH} 이하로 줄이세요."
            )


class Table:
    """A step table: one row for each step."""

    def __init__(self, header: Iterable[object], rows: Iterable[Iterable[object]]) -> None:
        self._header = [str(name) for name in header]
        self._rows = [[str(value) for value in row] for row in rows]
        if not 0 < len(self._rows) <= MAX_FRAMES:
            raise TooLarge(f"표의 행은 1개 이상 {MAX_FRAMES}개 이하로 하세요.")
        if any(len(row) != len(self._header) for row in self._rows):
            raise Misuse("표의 모든 행은 머리글과 칸 수가 같아야 합니다.")
