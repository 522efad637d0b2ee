from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments([[1, 1, 1, 0], [1, 0, 1, 0], [1, 1, 0, 1]])


def board(
    maps: list[list[int]],
    dist: list[list[int]],
    tones: dict[tuple[int, int], str],
) -> draw.Canvas:
    rows, cols = range(len(maps)), range(len(maps[0]))
    base = {(r, c): "solid" for r in rows for c in cols if not maps[r][c]}
    base |= {(r, c): "done" for r in rows for c in cols if dist[r][c] > 0}
    shown = [[dist[r][c] if maps[r][c] else None for c in cols] for r in rows]
    return draw.grid(shown, base | tones, cell=36)


def flooding(text: str = EXAMPLE) -> Iterator[Frame]:
    [maps] = gen.values(text)
    n, m = len(maps), len(maps[0])
    draw.require(max(n, m) <= 7, "7행 7열까지만 그릴 수 있습니다.")
    key = draw.legend({"focus": "새 칸", "mark": "도착 칸", "solid": "벽"})
    goal = {(n - 1, m - 1): "mark"}
    *steps, last = trace(
        "solution.py", text, after=["begin", "write"], before="answer"
    )
    # 거리마다 그 값을 마지막으로 저장한 순간만 남긴다.
    levels = {max(map(max, step["dist"])): step for step in steps}
    for level, step in levels.items():
        dist = step["dist"]
        new = {
            (r, c): "focus"
            for r in range(n)
            for c in range(m)
            if dist[r][c] == level
        }
        caption = f"거리가 {level}인 칸을 {len(new)}개 찾았다."
        if level == 1:
            caption = "모든 칸을 -1로 채우고 출발 칸에만 1을 저장한다."
        yield Frame(caption, board(maps, dist, goal | new), key, step=step)
    yield Frame(
        f"큐가 비었다. 답은 도착 칸에 남은 {last['dist'][-1][-1]}이다.",
        board(maps, last["dist"], goal),
        key,
        step=last,
    )
