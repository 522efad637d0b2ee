from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "4 6\n23\n14\n9\n4"
UNIT = 12


def cut(cables: list[int], size: int | None) -> draw.Canvas:
    """랜선을 길이에 비례한 막대로 그리고 size마다 끊는다."""
    picture = draw.Canvas(324, 26 * len(cables), f"길이 {cables}인 랜선.")
    for row, cable in enumerate(cables):
        y = 26 * row + 2
        picture.text(30, y + 10, cable, anchor="end")
        picture.rect(38, y, cable * UNIT, 20, "muted" if size else "plain")
        if size:
            width = size * UNIT
            for i in range(cable // size):
                picture.rect(38 + i * width, y, width, 20, "mark", label=size)
    return picture


def search() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, before="halve", after="halve")
    for step in [steps[0], *(s for s in steps if s.event == "after")]:
        good, bad, n = step["good"], step["bad"], step["n"]
        sizes = range(1, steps[0]["bad"] + 1)
        mid = step["mid"] if step.event == "after" else None
        if mid is None:
            caption = "처음에는 양 끝만 안다. 그 사이를 절반씩 줄여 간다."
        else:
            caption = f"길이 {mid}: 조각이 {step['count']}개다. " + (
                f"{n}개를 채웠으니 이보다 짧은 길이도 모두 된다."
                if good == mid
                else f"{n}개에 못 미치니 이보다 긴 길이도 모두 안 된다."
            )
        if bad - good == 1:
            caption += f" 두 값이 맞닿았으므로 답은 {good}."
        tones = {
            divmod(size - 1, 12): "done" if size <= good else "bad"
            for size in sizes
            if not good < size < bad
        }
        tried = [divmod(mid - 1, 12)] if mid else []
        yield Frame(
            caption,
            cut(step["cables"], mid),
            draw.grid(
                [sizes[:12], sizes[12:]],
                tones,
                title=f"조각의 길이: good = {good}, bad = {bad}",
                boxes=[(cell, cell, "solid") for cell in tried],
                cell=27,
            ),
            draw.legend(
                {"done": "된다", "plain": "아직 모른다", "bad": "안 된다"}
            ),
            step=step,
        )
