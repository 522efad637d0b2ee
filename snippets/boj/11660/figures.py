from collections.abc import Iterator
from itertools import product

from haeseol import Frame, draw, trace

EXAMPLE = "4 1\n2 1 3 1\n4 2 1 5\n1 3 6 2\n2 1 4 3\n2 3 4 4"
SIDE = range(1, 5)


def shown(
    rows: list[list[object]], tones: dict[tuple[int, int], str], title: str
) -> draw.Canvas:
    """마지막 행이 4행인 격자. 색조의 좌표는 화면에 적힌 번호다."""
    first = 5 - len(rows)
    return draw.grid(
        rows,
        {(x - first, y - first): tone for (x, y), tone in tones.items()},
        title=title,
        row_labels=range(first, 5),
        col_labels=range(first, 5),
        cell=30,
    )


def four_corners() -> Iterator[Frame]:
    names = ["whole", "above", "left", "corner"]
    counts = dict.fromkeys(product(SIDE, SIDE), 0)
    terms = ""
    for step in trace("solution.py", EXAMPLE, after=names):
        x1, y1, x2, y2 = step["query"]
        x, y, sign, caption = {
            "whole": (x2, y2, 1, "오른쪽 아래 끝까지 통째로 더한다."),
            "above": (x1 - 1, y2, -1, "목표보다 위에 있는 행들을 뺀다."),
            "left": (x2, y1 - 1, -1, "왼쪽 열들을 빼면 모퉁이가 또 빠진다."),
            "corner": (x1 - 1, y1 - 1, 1, "모퉁이를 되돌리면 목표만 남는다."),
        }[step.name]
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
            row_labels=SIDE,
            col_labels=SIDE,
            boxes=[((x1 - 1, y1 - 1), (x2 - 1, y2 - 1), "solid")],
            cell=30,
        )
        terms += f" {'+' if sign > 0 else '−'} {step['p'][x][y]}"
        yield Frame(
            f"P[{x}][{y}]: {caption}",
            draw.beside(
                table, shown(step["p"], {(x, y): "focus"}, "누적 합 P")
            ),
            draw.legend(
                {"done": "한 번 더함", "muted": "상쇄됨", "bad": "한 번 더 뺌"}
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
                shown(step["table"], covered, "표 A"),
                shown(known, around, "누적 합 P"),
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
