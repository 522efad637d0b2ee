from collections.abc import Iterator

from haeseol import Frame, Table, draw, trace

EXAMPLE = "36 48 18"


def partners() -> Iterator[Frame]:
    key = draw.legend(
        {"focus": "나눠 본 수", "mark": "그 짝", "done": "찾은 약수"}
    )
    for step in trace("template.py", EXAMPLE, after="divide"):
        n, d = step["n"], step["d"]
        tones = dict.fromkeys(step["found"], "done")
        if n % d:
            caption = f"{n} % {d} = {n % d}이므로 약수가 아니다."
        else:
            tones[n // d] = "mark"
            caption = f"{n} = {d} × {n // d}이다. "
            if d * d == n:
                caption += "짝이 자기 자신이다. 더 큰 약수는 이미 다 찾았다."
            else:
                caption += "약수 둘을 함께 얻는다."
        tones[d] = "focus"
        picture = draw.grid(
            [range(x, min(x + 9, n + 1)) for x in range(1, n + 1, 9)],
            {divmod(x - 1, 9): tone for x, tone in tones.items()},
        )
        yield Frame(caption, picture, key, step=step)


def remainders() -> Table:
    steps = trace("template.py", EXAMPLE, before="reduce", after="reduce")
    rows = [
        [before["a"], before["b"], after["b"]]
        for before, after in zip(steps[::2], steps[1::2])
    ]
    last = [steps[-1]["a"], steps[-1]["b"], "멈춘다"]
    return Table(["a", "b", "a % b"], [*rows, last])
