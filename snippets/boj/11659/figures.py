from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6 3\n3 1 4 2 7 5\n3 5\n1 4\n6 6"


def table(
    a: list[int], p: list[int], tones: dict[tuple[int, int], str]
) -> draw.Canvas:
    return draw.grid(
        [[None, *a], p],
        tones | {(0, 0): "muted"},
        row_labels=["수", "p"],
        col_labels=range(len(p)),
    )


def queries(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(
        n <= 9 and m <= 10, "N이 9 이하, M이 10 이하일 때만 그릴 수 있습니다."
    )
    built, *steps = trace("solution.py", text, after=["build", "query"])
    a, p = built["a"], built["p"]
    yield Frame(
        "p를 먼저 만든다. 0에서 시작해, 왼쪽 칸에 바로 위의 수를 더한다.",
        table(a, p, {}),
        step=built,
    )
    for step in steps:
        i, j = step["i"], step["j"]
        caption = f"{i}번째부터 {j}번째까지의 합. "
        if i == 1:
            caption += "앞에 뺄 것이 없으므로 p[0]의 0을 뺀다."
        else:
            caption += f"앞 {j}개의 합에서 앞 {i - 1}개의 합을 뺀다."
        tones = {(0, c): "focus" for c in range(i, j + 1)}
        tones |= {(1, j): "done", (1, i - 1): "mark"}
        yield Frame(
            caption,
            table(a, p, tones),
            draw.label(
                f"p[{j}] − p[{i - 1}] = {p[j]} − {p[i - 1]}"
                f" = {step['answers'][-1]}"
            ),
            draw.legend({"focus": "묻는 구간", "done": "더함", "mark": "뺌"}),
            step=step,
        )
