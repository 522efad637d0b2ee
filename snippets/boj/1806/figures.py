from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "10 11\n4 2 3 1 2 7 5 1 2 3"


def window(text: str = EXAMPLE) -> Iterator[Frame]:
    n, _, *numbers = map(int, text.split())
    draw.require(
        n <= 11 and sum(numbers) <= 999,
        "N이 11 이하이고 수열의 합이 999 이하일 때만 그릴 수 있습니다.",
    )
    previous = 0
    for step in trace(
        "solution.py", text, before="record", returns="shortest"
    ):
        a, p, left, right = (step[x] for x in ("a", "p", "left", "right"))
        total, best = p[right] - p[left], step["best"]
        if step.event == "return":
            caption = (
                f"합이 모자라는데 더 늘릴 수 없다. 답은 {step.value}이다."
            )
        else:
            best = min(best, right - left)
            caption = (
                f"right를 {right}까지 옮기자 합이 S 이상이 되었다."
                if right > previous
                else "왼쪽 수를 버려도 합이 S 이상이라 right는 그대로다."
            ) + f" 길이 {right - left}인 후보를 얻는다."
        previous = right
        tones = dict.fromkeys(range(left), "muted")
        tones |= dict.fromkeys(range(left, right), "focus")
        ends = {left: "mark", right: "mark"}
        yield Frame(
            caption,
            draw.array(a, tones, title="수열 a", labels=(), cell=28),
            draw.array(
                p,
                ends,
                title="누적 합 p",
                pointers={"left": left, "right": right},
                cell=28,
            ),
            draw.label(f"합 {p[right]} − {p[left]} = {total}, best = {best}"),
            step=step,
        )


def staircase() -> Iterator[Frame]:
    seen: dict[tuple[int, int], str] = {}
    for step in trace(
        "solution.py", EXAMPLE, before=["shrink", "record"], after="shrink"
    ):
        p, left, right = step["p"], step["left"], step["right"]
        cell, n = (left, right - 1), len(p) - 1
        if step.name == "record":
            seen[cell] = "focus"
        if step.event != "after":
            continue
        seen[cell] = "mark"
        found = sum(c == right - 1 for _, c in seen) - 1
        if not found and right < 4:
            continue
        sums = [
            [p[r] - p[start] if start < r else None for r in range(1, n + 1)]
            for start in range(n)
        ]
        cells = [(r, c) for r in range(n) for c in range(n)]
        move = (
            f"S 이상인 칸 {found}개를 지나 내려간 뒤 모자란 칸에서 멈춘다."
            if found
            else "합이 모자라므로 내려가지 않는다."
        )
        yield Frame(
            f"right = {right}: {move}",
            draw.grid(
                sums,
                dict.fromkeys(cells, "muted") | seen,
                title="행은 left, 열은 right",
                row_labels=range(n),
                col_labels=range(1, n + 1),
                cell=27,
            ),
            draw.legend(
                {"focus": "S 이상", "mark": "S 미만", "muted": "보지 않음"}
            ),
            step=step,
        )
