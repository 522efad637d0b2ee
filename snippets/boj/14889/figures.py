from collections.abc import Iterator
from itertools import permutations

from haeseol import Frame, draw, trace

EXAMPLE = "4\n0 5 1 2\n3 0 4 3\n2 6 0 7\n4 2 8 0"


def splits(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 8, "N이 8 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after="measure", returns="score")
    for first, second, step in zip(steps[::3], steps[1::3], steps[2::3]):
        team, rest, gaps = step["team"], step["rest"], step["gaps"]
        tones = {
            (i, j): tone
            for side, tone in [(team, "focus"), (rest, "mark")]
            for i, j in permutations(side, 2)
        }
        yield Frame(
            f"{team} 팀은 {first.value}점, {rest} 팀은 {second.value}점이라 "
            f"차이는 {gaps[-1]}점이다.",
            draw.grid(
                step["s"],
                tones,
                row_labels=range(n),
                col_labels=range(n),
                cell=36,
            ),
            draw.legend({"focus": "고른 팀", "mark": "나머지 팀"}),
            draw.label(f"지금까지 가장 작은 차이: {min(gaps)}"),
            step=step,
        )
