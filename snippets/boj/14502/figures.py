from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, Step, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
KEY = {"bad": "바이러스", "solid": "벽", "focus": "새 벽", "done": "안전"}


def pictured(step: Step, empty: str) -> draw.Canvas:
    """그 순간의 grid. 빈칸은 empty 톤으로 칠한다."""
    grid, shades = step["grid"], [empty, "solid", "bad"]
    tones = {
        (r, c): shades[value]
        for r, row in enumerate(grid)
        for c, value in enumerate(row)
    }
    return draw.grid(
        grid,
        tones | dict.fromkeys(step["walls"], "focus"),
        row_labels=range(len(grid)),
        col_labels=range(len(grid[0])),
        cell=min(36, 216 // len(grid)),
    )


def records(text: str = EXAMPLE) -> Iterator[Frame]:
    empties = text.split()[2:].count("0")
    draw.require(empties <= 18, "빈칸이 18개 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after=["build", "spread"])
    trials = list(zip(steps[::2], steps[1::2]))
    areas = [sum(row.count(0) for row in end["grid"]) for _, end in trials]
    best, key = -1, draw.legend(KEY)
    for number, ((built, end), area) in enumerate(zip(trials, areas), 1):
        if area <= best:
            continue
        places = ", ".join(map(str, built["walls"]))
        yield Frame(
            f"{len(trials)}가지 가운데 {number}번째: {places}에 벽을 세운다.",
            pictured(built, "plain"),
            key,
            step=built,
        )
        caption = f"바이러스가 다 퍼지면 안전한 칸은 {area}개다."
        if area == max(areas):
            caption += " 어느 조합도 이보다 많지 않으므로 이것이 답이다."
        elif number > 1:
            caption += f" 앞선 최댓값 {best}개보다 많다."
        best = area
        yield Frame(caption, pictured(end, "done"), key, step=end)
