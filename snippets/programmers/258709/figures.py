from collections import Counter
from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    [[2] * 6, [3] * 6, [1, 1, 1, 1, 6, 6], [1, 1, 4, 4, 4, 4]]
)


def picks(text: str = EXAMPLE) -> Iterator[Frame]:
    [dice] = gen.values(text)
    draw.require(len(dice) <= 4, "주사위가 4개 이하일 때만 그릴 수 있습니다.")
    for step in trace("solution.py", text, after="count"):
        a, b = Counter(step["a_sums"]), Counter(step["b_sums"])
        draw.require(
            max(len(a), len(b)) <= 7,
            "한 사람의 합이 7가지 이하일 때만 그릴 수 있습니다.",
        )
        below = [sum(b[s] for s in b if s < total) for total in a]
        terms = " + ".join(f"{a[s]} × {k}" for s, k in zip(a, below))
        numbers = ", ".join(str(i + 1) for i in step["mine"])
        caption = (
            f"A가 {numbers}번을 고르면 {terms} = {step['wins']}번 이긴다."
        )
        if step["wins"] > step["best_wins"]:
            caption += " 지금까지 중 가장 많다."
        yield Frame(
            caption,
            draw.grid(
                dice,
                {(i, c): "focus" for i in step["mine"] for c in range(6)},
                row_labels=[f"{i + 1}번" for i in range(len(dice))],
                cell=28,
            ),
            draw.grid(
                [b.keys(), b.values()], row_labels=["B의 합", "횟수"], cell=32
            ),
            draw.grid(
                [a.keys(), a.values(), below],
                {(0, c): "focus" for c in range(len(a))},
                row_labels=["A의 합", "횟수", "더 작은 B"],
                cell=32,
            ),
            step=step,
        )
