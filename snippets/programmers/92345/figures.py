from collections.abc import Iterator
from dataclasses import dataclass

from haeseol import Frame, Step, draw, gen, trace

EXAMPLE = "[[1, 1, 1], [1, 1, 1]]\n[0, 0]\n[1, 2]"


@dataclass
class Turn:
    step: Step
    options: list["Turn"]


def game_tree(text: str) -> Turn:
    """호출은 자기가 부른 호출이 모두 끝난 뒤에 끝난다."""
    turns: list[Turn] = []
    for step in trace("solution.py", text, returns="play"):
        options = [turn for turn in turns if turn.step.depth > step.depth]
        turns = [*turns[: len(turns) - len(options)], Turn(step, options)]
    return turns[0]


def picture(turn: Turn, me: str, other: str) -> draw.Canvas:
    step = turn.step
    rows = [[""] * len(row) for row in step["board"]]
    tones = {
        (r, c): "solid"
        for r, row in enumerate(step["board"])
        for c, tile in enumerate(row)
        if not tile
    }
    rows[step["r"]][step["c"]] += me
    rows[step["other_r"]][step["other_c"]] += other
    for option in turn.options:
        r, c = option.step["other_r"], option.step["other_c"]
        moves = option.step.value + 1
        rows[r][c] = f"{rows[r][c]} {moves}".strip()
        tones[r, c] = "focus" if moves % 2 else "bad"
    return draw.stack(
        draw.grid(rows, tones, cell=44),
        draw.legend(
            {"focus": "이기는 수", "bad": "지는 수", "solid": "발판 없음"}
        ),
    )


def best_play(text: str = EXAMPLE) -> Iterator[Frame]:
    tiles = sum(map(sum, gen.values(text)[0]))
    draw.require(tiles <= 12, "발판이 12개 이하일 때만 그릴 수 있습니다.")
    turn, me, other = game_tree(text), "A", "B"
    total = turn.step.value
    while turn.options:
        left = turn.step.value
        caption = f"{me}의 차례. " + (
            f"이기는 수가 있다. 그중 가장 짧은 {left}번짜리를 고른다."
            if left % 2
            else f"모두 지는 수다. 그중 가장 긴 {left}번짜리를 고른다."
        )
        yield Frame(caption, picture(turn, me, other), step=turn.step)
        turn = next(t for t in turn.options if t.step.value == left - 1)
        me, other = other, me
    step = turn.step
    has_floor = step["board"][step["r"]][step["c"]]
    reason = "갈 곳이 없어" if has_floor else "발밑이 사라져"
    yield Frame(
        f"{me}는 {reason} 진다. 모두 {total}번 움직였다.",
        picture(turn, me, other),
        step=step,
    )
