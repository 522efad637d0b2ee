from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "4\n[0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0]"


def target(info: list[int], shots: list[int]) -> draw.Canvas:
    tones = {}
    for i in range(10):
        if shots[i] > info[i]:
            tones[1, i] = "focus"
        elif info[i]:
            tones[0, i] = "mark"
    return draw.grid(
        [info, shots],
        tones,
        row_labels=["어피치", "라이언"],
        col_labels=range(10, -1, -1),
        cell=25,
    )


def candidates(text: str = EXAMPLE) -> Iterator[Frame]:
    n, info = gen.values(text)
    [ending] = trace("solution.py", text, returns="solution")
    draw.require(
        ending.value != [-1], "이길 방법이 있을 때만 그릴 수 있습니다."
    )
    start = target(info, [0] * 11)
    yield Frame(f"라이언이 {n}발을 쏘기 전이다. 열은 과녁의 점수다.", start)
    previous = 0
    for step in trace("solution.py", text, after="keep"):
        best, gap = step["best"], step["best_gap"]
        if previous == 0:
            reason = "이기는 방법을 처음 찾았다."
        elif gap > previous:
            reason = "차가 더 크므로 답을 바꾼다."
        else:
            reason = "차는 같지만 낮은 점수를 더 많이 맞혔으므로 답을 바꾼다."
        his = sum(10 - i for i in range(10) if best[i])
        yield Frame(
            f"라이언 {his}점, 어피치 {his - gap}점으로 {gap}점 차다. {reason}",
            target(info, best),
            step=step,
        )
        previous = gap
