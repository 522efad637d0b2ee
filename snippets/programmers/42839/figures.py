from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments("130")
COLUMNS = 6


def shelf(values: list[int], size: int, tones: dict[int, str]) -> draw.Canvas:
    """모은 수를 처음 나온 순서로 놓고, 아직 나오지 않은 자리는 비운다."""
    slots = [*values, *[None] * (size - len(values))]
    slots += [None] * (-size % COLUMNS)
    return draw.grid(
        [slots[i : i + COLUMNS] for i in range(0, size, COLUMNS)],
        {divmod(values.index(v), COLUMNS): tone for v, tone in tones.items()},
        title="found",
        cell=40,
    )


def collecting(text: str = EXAMPLE) -> Iterator[Frame]:
    [numbers] = gen.values(text)
    draw.require(len(numbers) <= 4, "조각이 4개 이하일 때만 그릴 수 있습니다.")
    *records, end = trace("solution.py", text, after=["record", "count"])
    size = len(end["found"])
    values: list[int] = []
    spelled = ""
    for step in records:
        value = step["value"]
        used = {i: "mark" for i, taken in enumerate(step["used"]) if taken}
        if used:
            spelled = spelled[: len(used) - 1] + str(value % 10)
            caption = f"조각을 {', '.join(spelled)} 순서로 놓은 수는 {value}. "
        else:
            caption = "아무 조각도 놓지 않은 0에서 시작한다. "
        if value in values:
            caption += "이미 있어서 집합은 그대로다."
        else:
            values.append(value)
            caption += "집합에 넣는다."
        yield Frame(
            caption,
            draw.array(numbers, used, title="조각", labels=()),
            shelf(values, size, {value: "focus"}),
            draw.legend({"mark": "쓴 조각", "focus": "지금 만든 수"}),
            step=step,
        )
    checks = trace("solution.py", text, returns="is_prime")
    yield Frame(
        f"서로 다른 수 {size}개 가운데 소수는 {end['count']}개다.",
        draw.array(numbers, title="조각", labels=()),
        shelf(values, size, {s["n"]: "done" for s in checks if s.value}),
        draw.legend({"done": "소수"}),
        step=end,
    )
