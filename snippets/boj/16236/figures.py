from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
KEY = {
    "focus": "상어",
    "done": "고른 먹이",
    "mark": "다른 먹이",
    "solid": "더 큰 물고기",
}


def reason(found: list[tuple[int, int, int]]) -> str:
    distance, row, _ = min(found)
    rows = [r for far, r, _ in found if far == distance]
    if len(rows) == 1:
        return f"가장 가까운 먹이는 거리 {distance}에 있다."
    rule = "가장 위에서도 가장 왼쪽" if rows.count(row) > 1 else "가장 위쪽"
    return f"거리 {distance}에 먹이가 {len(rows)}마리라 {rule}을 고른다."


def meals(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 7, "N이 7 이하일 때만 그릴 수 있습니다.")
    searches = trace("solution.py", text, returns="find_fish")
    *picks, _ = trace("solution.py", text, after="pick", returns="hunt")
    *_, end = trace("solution.py", text, after="search")
    cell = min(34, 154 // n)
    for search, step in zip(searches, [*picks, end]):
        sea, size, seconds = (search[x] for x in ("sea", "size", "seconds"))
        found, shark = search.value, (search["shark_r"], search["shark_c"])
        tones = {
            (r, c): "solid"
            for r in range(n)
            for c in range(n)
            if sea[r][c] > size
        }
        tones |= {(r, c): "mark" for _, r, c in found} | {shark: "focus"}
        if found:
            tones[step["r"], step["c"]] = "done"
            caption = f"{reason(found)} {seconds + step['distance']}초에 먹"
            grows = search["eaten"] + 1 == size
            caption += "고 크기가 1 자란다." if grows else "는다."
        else:
            caption = f"닿을 수 있는 먹이가 없다. 답은 {seconds}초다."
        sizes = [[value or None for value in row] for row in sea]
        sizes[shark[0]][shark[1]] = "▲"
        dist = [[None if d < 0 else d for d in row] for row in search["dist"]]
        state = f"{seconds}초, 상어 크기 {size}, 먹은 수 {search['eaten']}"
        yield Frame(
            caption,
            draw.label(state),
            draw.beside(
                draw.grid(sizes, tones, title="크기", cell=cell),
                draw.grid(dist, tones, title="거리", cell=cell),
                gap=24,
            ),
            draw.legend(KEY),
            step=step,
        )
