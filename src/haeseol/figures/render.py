"""Running a function of figures.py and turning its frames into plain data. Runs as a task."""

import ast
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from typing import Any

from haeseol.figures import draw, tracing  # noqa: F401  (draw: so that a fork has it loaded)
from haeseol.figures.frames import MAX_FRAMES, Frame, Table
from haeseol.problem.decoding import read_code
from haeseol.problem.fault import Refusal
from haeseol.problem.guard import guarded
from haeseol.problem.inprocess import compile_file, import_from
from haeseol.problem.sections import MARKER

SECONDS = 5


def figure_names(path: Path) -> list[str]:
    with guarded(path, SECONDS):
        body = ast.parse(read_code(path), str(path)).body
    return [node.name for node in body if isinstance(node, ast.FunctionDef)]


def render_figure(file: str, name: str) -> dict[str, Any]:
    path = Path(file).resolve()
    import_from(path.parent)
    with guarded(path, SECONDS):
        names: dict[str, Any] = {"__name__": "__main__.figures", "__file__": str(path)}
        exec(compile_file(path), names)
        line = names[name].__code__.co_firstlineno
    try:
        with guarded(path, SECONDS):
            made = names[name]()
            frames = list(islice(made, MAX_FRAMES + 1)) if isinstance(made, Iterable) else [made]
    except Refusal as refusal:
        unplaced = (refusal.fault.path, refusal.fault.line) == (str(path), 1)
        raise Refusal(path, line, refusal.fault.message) if unplaced else refusal from None

    if not tracing.traced:
        raise Refusal(path, line, "그림은 풀이를 실행해서 그립니다. `trace()`로 얻은 값을 쓰세요.")
    if isinstance(made, Table):
        return {"header": made._header, "rows": made._rows}
    if not frames or not all(isinstance(frame, Frame) for frame in frames):
        raise Refusal(path, line, "장면이 없습니다. `Frame`을 yield하거나 `Table`을 돌려주세요.")
    if len(frames) > MAX_FRAMES:
        raise Refusal(path, line, f"장면이 {MAX_FRAMES}개를 넘습니다. 입력이나 단계를 줄이세요.")

    listing = _listing([frame._step for frame in frames if frame._step]) if len(frames) > 1 else []
    return {
        "width": round(max(frame._picture.width for frame in frames)),
        "code": "\n".join(text for _, _, text in listing),
        "frames": [_frame(frame, listing) for frame in frames],
    }


def _frame(frame: Frame, listing: list[tuple[Path, int, str]]) -> dict[str, Any]:
    step = frame._step
    return {
        "caption": frame._caption,
        "alt": frame._picture.alt,
        "width": round(frame._picture.width),
        "height": round(frame._picture.height),
        "svg": "".join(frame._picture._parts),
        "lines": [
            index
            for index, (path, number, _) in enumerate(listing)
            if step and path == step._path and number in step._lines
        ],
    }


def _listing(steps: list[tracing.Step]) -> list[tuple[Path, int, str]]:
    """The top-level statements, mostly functions, and the methods in which the steps happen."""
    listing = []
    for path in dict.fromkeys(step._path for step in steps):
        source = read_code(path)
        lines = source.split("\n")
        wanted = {number for step in steps if step._path == path for number in step._lines}
        tops = ast.parse(source).body
        for node in chain(*(top.body if isinstance(top, ast.ClassDef) else [top] for top in tops)):
            span = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            if wanted.intersection(span):
                listing += [
                    (path, n, lines[n - 1]) for n in span if not MARKER.search(lines[n - 1])
                ]
                listing.append((path, 0, ""))
    return listing[:-1]
