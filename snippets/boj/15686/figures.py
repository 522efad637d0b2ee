from collections.abc import Iterator
from math import comb
from pathlib import Path

from haeseol import Frame, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
LETTERS = "ABCDEFGHIJKLM"
KEY = {"mark": "집과 치킨 거리", "focus": "남긴 곳", "muted": "닫은 곳"}


def trials(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m, *cells = map(int, text.split())
    draw.require(
        n <= 8 and comb(cells.count(2), m) <= 35,
        "N이 8 이하이고 조합이 35가지 이하일 때만 그릴 수 있습니다.",
    )
    steps = trace("solution.py", text, after="house")
    houses, shops = steps[0]["houses"], steps[0]["shops"]
    names = dict(zip(shops, LETTERS))
    totals = []
    for first in range(0, len(steps), len(houses)):
        trial = steps[first : first + len(houses)]
        chosen, total = trial[-1]["chosen"], trial[-1]["total"]
        totals.append(total)
        nearest = [step["nearest"] for step in trial]
        texts = names | dict(zip(houses, map(str, nearest)))
        tones = dict.fromkeys(houses, "mark") | dict.fromkeys(shops, "muted")
        picture = draw.grid(
            [[texts.get((r, c)) for c in range(n)] for r in range(n)],
            tones | dict.fromkeys(chosen, "focus"),
            row_labels=range(n),
            col_labels=range(n),
            cell=min(36, 216 // n),
        )
        terms = " + ".join(map(str, nearest)) + " = " if nearest[1:] else ""
        caption = (
            f"남긴 치킨집은 {', '.join(names[shop] for shop in chosen)}. "
            f"도시의 치킨 거리는 {terms}{total}이다."
        )
        if trial[-1] is steps[-1]:
            caption += f" 모든 조합 가운데 최솟값은 {min(totals)}이다."
        best = draw.label(f"지금까지의 최솟값: {min(totals)}")
        yield Frame(caption, picture, draw.legend(KEY), best, step=trial[-1])
