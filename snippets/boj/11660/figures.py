from collections.abc import Iterator
from itertools import product

from haeseol import Frame, draw, trace

EXAMPLE = "4 1\n2 1 3 1\n4 2 1 5\n1 3 6 2\n2 1 4 3\n2 3 4 4"


def shown(
    rows: list[list[object]],
    tones: dict[tuple[int, int], str],
    title: str,
    first: int,
) -> draw.Canvas:
    """first번부터 센 격자. 색조의 좌표는 화면에 적힌 번호다."""
    numbers = range(first, first + len(rows))
    return draw.grid(
        rows,
        {(x - first, y - first): tone for (x, y), tone in tones.items()},
        title=title,
        row_labels=numbers,
        col_labels=numbers,
        cell=32,
    )


def four_corners(text: str = EXAMPLE) -> Iterator[Frame]:
    """첫 질의의 네 항을 하나씩 반영한다."""
    n, m = map(int, text.split()[:2])
    draw.require(
        n <= 4 and m <= 100,
        "N이 4 이하, M이 100 이하일 때만 그릴 수 있습니다.",
    )
    side = range(1, n + 1)
    names = ["whole", "above", "left", "corner"]
    counts = dict.fromkeys(product(side, side), 0)
    terms = ""
    for step in trace("solution.py", text, after=names)[:4]:
        x1, y1, x2, y2 = step["query"]
        x, y, sign, caption = {
            "whole": (x2, y2, 1, "목표의 오른쪽 아래 끝까지 통째로 더한다."),
            "above": (x1 - 1, y2, -1, "목표보다 위에 있는 행들을 뺀다."),
            "left": (x2, y1 - 1, -1, "목표보다 왼쪽에 있는 열들을 뺀다."),
            "corner": (x1 - 1, y1 - 1, 1, "모퉁이를 되돌리면 목표만 남는다."),
        }[step.name]
        if x == 0 or y == 0:
            caption = "든 칸이 없는 직사각형이라 0이다. 합은 그대로다."
        elif step.name == "left" and x1 > 1:
            caption += " 모퉁이는 두 번째로 빠진다."
        for cell in product(range(1, x + 1), range(1, y + 1)):
            counts[cell] += sign
        tones = {
            (r - 1, c - 1): ["bad", "muted", "done"][count + 1]
            for (r, c), count in counts.items()
        }
        table = draw.grid(
            step["table"],
            tones,
            title="표 A",
            row_labels=side,
            col_labels=side,
            boxes=[((x1 - 1, y1 - 1), (x2 - 1, y2 - 1), "solid")],
            cell=32,
        )
        terms += f" {'+' if sign > 0 else '−'} {step['p'][x][y]}"
        yield Frame(
            f"P[{x}][{y}]: {caption}",
            draw.beside(
                table, shown(step["p"], {(x, y): "focus"}, "누적 합 P", 0)
            ),
            draw.legend(
                {"done": "합에 있음", "muted": "합에 없음", "bad": "두 번 뺌"}
            ),
            draw.label(
                f"total = {terms[3:]}"
                + f" = {step['total']}" * (step.name != "whole")
            ),
            step=step,
        )


def filling() -> Iterator[Frame]:
    captions = {
        (1, 1): "첫 칸. 이웃 셋이 모두 0행이나 0열에 있다.",
        (1, 2): "1행은 위가 비어 있어 왼쪽 값에 이어 더하기만 한다.",
        (2, 1): "1열은 왼쪽이 비어 있어 위의 값에 이어 더하기만 한다.",
        (2, 2): "위와 왼쪽에 모두 A[1][1]이 들어 있어 한 번 뺀다.",
        (3, 3): "겹친 곳이 네 칸이어도 그 합은 대각선 칸에 적혀 있다.",
        (4, 4): "마지막 칸은 표 전체의 합이다.",
    }
    for step in trace("solution.py", EXAMPLE, after="fill"):
        x, y, p = step["x"], step["y"], step["p"]
        if (x, y) not in captions:
            continue
        known: list[list[object]] = [
            [p[r][c] if (r, c) <= (x, y) or not c else None for c in range(5)]
            for r in range(5)
        ]
        around = {(x - 1, y): "mark", (x, y - 1): "mark"}
        around |= {(x - 1, y - 1): "bad", (x, y): "focus"}
        # 표에는 각 누적 합에 들어 있는 칸을 칠한다.
        covered = {
            (r, c): ["focus", "mark", "bad"][(r < x) + (c < y)]
            for r, c in product(range(1, x + 1), range(1, y + 1))
        }
        yield Frame(
            captions[x, y],
            draw.beside(
                shown(step["table"], covered, "표 A", 1),
                shown(known, around, "누적 합 P", 0),
            ),
            draw.legend(
                {"focus": "이번 칸", "mark": "위와 왼쪽", "bad": "겹침"}
            ),
            draw.label(
                f"P[{x}][{y}] = {p[x - 1][y]} + {p[x][y - 1]}"
                f" − {step['overlap']} + {step['value']} = {p[x][y]}"
            ),
            step=step,
        )
