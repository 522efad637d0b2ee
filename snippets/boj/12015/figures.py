from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "8\n3 6 8 4 5 5 7 2"


def ladder(
    chains: list[list[int]], changed: int, rows: int, cell: int
) -> draw.Canvas:
    """길이마다 부분 수열 하나씩. 끝값이 한 열에 오도록 오른쪽에 맞춘다."""
    picture = draw.Canvas(64 + cell * rows, 20 + 30 * rows, f"{chains}.")
    last = 60 + cell * (rows - 1)
    picture.text(last + cell / 2, 8, "tails", size=12)
    for k in range(rows):
        picture.text(0, 33 + 30 * k, f"길이 {k + 1}", size=12, anchor="start")
    for k, chain in enumerate(chains):
        for i, value in enumerate(chain):
            tone = "muted" if i < k else "focus" if k == changed else "mark"
            x = last - cell * (k - i)
            picture.rect(x, 20 + 30 * k, cell, 26, tone, label=value)
    return picture


def tails(text: str = EXAMPLE) -> Iterator[Frame]:
    words = text.split()[1:]
    cell = max(30, 6 + 8 * max(map(len, words)))
    draw.require(
        cell * len(words) <= 300,
        "수가 많거나 길어서 수열을 한 줄에 그릴 수 없습니다.",
    )
    steps = trace("solution.py", text, after="place")
    rows = len(steps[-1]["tails"])
    chains: list[list[int]] = []
    old: list[int] = []
    for i, step in enumerate(steps):
        x, k = step["x"], step["k"]
        if not old:
            why = "첫 수는 혼자서 길이 1인 부분 수열이 된다."
        elif k == len(old):
            why = (
                f"모든 끝값보다 크다. 길이 {k + 1}인 부분 수열이 처음 생긴다."
            )
        elif old[k] == x:
            why = "같은 값 뒤에는 붙일 수 없어 tails가 그대로다."
        else:
            why = (
                f"끝값 {old[k - 1]} 뒤에 붙인다."
                if k
                else "모든 끝값보다 작다."
            )
            why += f" 길이 {k + 1}의 끝값이 작아진다({old[k]} → {x})."
        # 풀이가 고른 자리 k로부터, 그 끝값으로 끝나는 수열을 되짚는다.
        chains[k : k + 1] = [[*(chains[k - 1] if k else []), x]]
        old = step["tails"]
        read = dict.fromkeys(range(i), "done") | {i: "focus"}
        yield Frame(
            f"x = {x}: {why}",
            draw.array(step["a"], read, title="수열 a", labels=(), cell=cell),
            ladder(chains, k, rows, cell),
            draw.legend(
                {"focus": "이번 수", "mark": "끝값", "muted": "저장하지 않음"}
            ),
            step=step,
        )
