"""Running a function of figures.py, and turning what it gives into plain data."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from haeseol.authoring import draw, tracing  # noqa: F401  (draw: so that a fork has it loaded)
from haeseol.authoring.frames import MAX_FRAMES, Frame, Table
from haeseol.base.faults import Misuse, Refusal, TooLarge
from haeseol.base.files import read_code
from haeseol.base.guard import guarded
from haeseol.base.sections import MARKER
from haeseol.interpreter.inprocess import compile_file
from haeseol.interpreter.packages import import_from

SECONDS = 5


@dataclass(frozen=True)
class Place:
    """Where in the traced file a frame's step happens."""

    path: Path
    event: str
    name: str
    line: int


@dataclass(frozen=True)
class Picture:
    caption: str
    alt: str
    width: int
    height: int
    svg: str
    lines: tuple[int, ...]  # of the figure's code, counted from 0
    place: Place | None = None


@dataclass(frozen=True)
class Figure:
    """Frames with their code, or a table, or the sentence that says why there is neither."""

    frames: tuple[Picture, ...] = ()
    code: str = ""
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    too_large: str = ""

    @property
    def width(self) -> int:
        return max(frame.width for frame in self.frames)


@dataclass(frozen=True)
class _Line:
    path: Path
    number: int  # 0 for the gap between two statements
    text: str


def figure_functions(path: Path) -> dict[str, bool]:
    """Each function's name, and whether it takes the input."""
    with guarded(path, SECONDS):
        body = ast.parse(read_code(path), str(path)).body
    return {
        node.name: [argument.arg for argument in node.args.args] == ["text"]
        for node in body
        if isinstance(node, ast.FunctionDef)
    }


def render_figure(
    path: Path, name: str, drawing: tracing.Drawing, text: str | None = None
) -> Figure:
    """Draw the figure for `text`, or for its own example, which has no right to be too large."""
    import_from(path.parent)
    tracing.drawing.set(drawing)
    with guarded(path, SECONDS):
        names: dict[str, Any] = {"__name__": "__main__.figures", "__file__": str(path)}
        exec(compile_file(path), names)
        line = names[name].__code__.co_firstlineno
    try:
        with guarded(path, SECONDS):
            try:
                return _figure(names[name]() if text is None else names[name](text), drawing)
            except TooLarge as large:
                if text is None:
                    raise
                return Figure(too_large=str(large))
    except Refusal as refusal:
        if (refusal.fault.path, refusal.fault.line) != (str(path), 1):
            raise
        # No line of the author's raised it, so the function as a whole is to blame.
        raise Refusal(path, line, refusal.fault.message) from None


def _figure(made: Any, drawing: tracing.Drawing) -> Figure:
    frames = list(islice(made, MAX_FRAMES + 1)) if isinstance(made, Iterable) else [made]
    if not drawing.ran:
        raise Misuse(
            "그림은 풀이를 실행해서 그립니다. `trace()`나 `output_of()`로 얻은 값을 쓰세요."
        )
    if isinstance(made, Table):
        return Figure(header=tuple(made._header), rows=tuple(map(tuple, made._rows)))
    if not frames or not all(isinstance(frame, Frame) for frame in frames):
        raise Misuse("장면이 없습니다. `Frame`을 yield하거나 `Table`을 돌려주세요.")
    if len(frames) > MAX_FRAMES:
        raise TooLarge(f"장면이 {MAX_FRAMES}개를 넘습니다. 입력이나 단계를 줄이세요.")
    listing = _listing([frame._step for frame in frames if frame._step]) if len(frames) > 1 else []
    code = "\n".join(line.text for line in listing)
    return Figure(tuple(_picture(frame, listing) for frame in frames), code)


def _picture(frame: Frame, listing: list[_Line]) -> Picture:
    step, canvas = frame._step, frame._picture
    lines = tuple(
        index
        for index, line in enumerate(listing)
        if step and line.path == step._path and line.number in step._lines
    )
    size = round(canvas.width), round(canvas.height)
    place = Place(step._path, step.event, step.name, step._lines.start) if step else None
    return Picture(frame._caption, canvas.alt, *size, "".join(canvas._parts), lines, place)


def _listing(steps: list[tracing.Step]) -> list[_Line]:
    """The statements in which the steps happen, with an empty line between them."""
    listing: list[_Line] = []
    for path in dict.fromkeys(step._path for step in steps):
        source = read_code(path)
        lines = [_Line(path, number, text) for number, text in enumerate(source.split("\n"), 1)]
        wanted = {number for step in steps if step._path == path for number in step._lines}
        for statement in _statements(ast.parse(source)):
            own = lines[statement.lineno - 1 : statement.end_lineno]
            if any(line.number in wanted for line in own):
                if listing:
                    listing.append(_Line(path, 0, ""))
                listing += [line for line in own if not MARKER.search(line.text)]
    return listing


def _statements(module: ast.Module) -> Iterator[ast.stmt]:
    """Those at the top level, mostly functions, with a class's methods in place of the class."""
    for statement in module.body:
        if isinstance(statement, ast.ClassDef):
            yield from statement.body
        else:
            yield statement
