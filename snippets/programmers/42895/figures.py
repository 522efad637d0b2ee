from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(7, 196)
SHOWN = 6


def last_operation(
    dp: list[set[int]], number: int
) -> tuple[str, dict[int, set[int]]]:
    """마지막 집합에 number를 넣은 계산과, 집합마다 거기에 쓰인 수."""
    count = len(dp) - 1
    for left in range(1, count):
        for a in sorted(dp[left]):
            for b in sorted(dp[count - left]):
                results = {a + b: "+", a - b: "-", a * b: "×", a // b: "/"}
                if number in results:
                    used = {left: {a}}
                    used.setdefault(count - left, set()).add(b)
                    return f"{a} {results[number]} {b} = {number}", used
    return f"이어 쓴 수가 {number}", {}


def shelf(
    values: set[int], count: int, special: set[int], tone: str
) -> draw.Canvas:
    ordered = sorted(values, key=lambda v: (v not in special, v))
    shown = sorted(ordered[:SHOWN])
    picture = draw.Canvas(330, 48, f"dp[{count}]에 든 {shown}.")
    title = f"dp[{count}]: {len(values)}개"
    if len(values) > SHOWN:
        title += f" 가운데 {SHOWN}개"
    picture.text(2, 8, title, size=12, anchor="start")
    for i, value in enumerate(shown):
        color = tone if value in special else "plain"
        picture.rect(2 + 54 * i, 20, 52, 26, color, label=value, size=12)
    return picture


def sets(text: str = EXAMPLE) -> Iterator[Frame]:
    _, number = gen.values(text)
    for step in trace("solution.py", text, after="fill"):
        dp, count = step["dp"], step["count"]
        used: dict[int, set[int]] = {}
        if count == 1:
            caption = "한 개로는 N만 만든다."
        else:
            splits = ", ".join(f"{i}+{count - i}" for i in range(1, count))
            caption = f"{count}개를 이어 쓰거나 {splits}개로 나누어 계산한다."
        if number in dp[count]:
            operation, used = last_operation(dp, number)
            caption += f" {operation}이므로 답은 {count}이다."
        else:
            caption += f" 아직 {number}에 닿지 못했다."
        shelves = [
            shelf(dp[i], i, used.get(i, set()), "mark")
            for i in range(1, count)
        ]
        shelves.append(shelf(dp[count], count, {number} & dp[count], "focus"))
        yield Frame(caption, draw.stack(*shelves, gap=6), step=step)
