from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[1, 3, 1]\n3"


def branches(
    numbers: list[int], totals: dict[int, int], tones: dict[int, str]
) -> draw.Canvas:
    """k번 칸에서 더하면 2k번, 빼면 2k + 1번 칸이다. 첫 칸은 1번이다."""
    n = len(numbers)
    height, across = max(192, 18 * 2**n), 270 / n
    picture = draw.Canvas(
        312, height + 22, f"수 {numbers}의 부호를 정한 갈래."
    )

    def place(node: int) -> tuple[float, float]:
        depth = node.bit_length() - 1
        share = (node - 2**depth + 0.5) / 2**depth
        return 21 + across * depth, 20 + height * share

    for i, number in enumerate(numbers, 1):
        picture.text(21 + across * i, 8, f"±{number}", size=12)
    for node in range(1, 2 ** (n + 1)):
        x, y = place(node)
        tone = tones.get(node, "plain" if node in totals else "muted")
        if node > 1:
            px, py = place(node // 2)
            picture.line([(px + 19, py), (x - 19, y)], tone)
        picture.rect(
            x - 19, y - 8, 38, 16, tone, label=totals.get(node), size=12
        )
    return picture


def signs(text: str = EXAMPLE) -> Iterator[Frame]:
    numbers, target = gen.values(text)
    draw.require(len(numbers) <= 4, "수가 4개 이하일 때만 그릴 수 있습니다.")
    key = draw.legend({"focus": "지금의 갈래", "mark": "목표가 된 합"})
    totals: dict[int, int] = {}
    hits: list[int] = []
    path: list[int] = []
    checks = iter(trace("solution.py", text, before="check"))
    for step in trace("solution.py", text, calls="count", returns="count"):
        if step.event == "call":
            node = 2 * path[-1] if path else 1
            path.append(node + (node in totals))
            totals[path[-1]] = step["total"]
            continue
        if step["i"] == len(numbers):
            hits += [path[-1]] * step.value
            terms = " ".join(
                f"{'+−'[node % 2]}{number}"
                for node, number in zip(path[1:], numbers)
            )
            caption = f"{terms}의 합은 {step['total']}이다. "
            caption += "목표와 같아 센다." if step.value else "목표와 다르다."
            if path[-1] == 2 ** len(path) - 1:
                caption += f" 모든 갈래를 보았고 답은 {len(hits)}이다."
            tones = dict.fromkeys(path, "focus") | dict.fromkeys(hits, "mark")
            yield Frame(
                caption,
                branches(numbers, totals, tones),
                draw.label(f"목표 {target}, 지금까지 {len(hits)}가지"),
                key,
                step=next(checks),
            )
        path.pop()
