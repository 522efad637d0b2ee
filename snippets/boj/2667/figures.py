from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5\n11001\n01000\n11010\n00110\n00000"


def filling(text: str = EXAMPLE) -> Iterator[Frame]:
    n, *rows = text.split()
    draw.require(
        int(n) <= 9 and "".join(rows).count("1") <= 40,
        "N이 9 이하이고 집이 40채 이하일 때만 그릴 수 있습니다.",
    )
    *steps, last = trace("solution.py", text, after=["mark", "report"])
    side = range(int(n))
    tones = {(r, c): "muted" for r in side for c in side if rows[r][c] == "0"}
    path: list[tuple[int, int]] = []
    arrows: list[tuple[tuple[int, int], tuple[int, int]]] = []

    def picture() -> draw.Canvas:
        return draw.stack(
            draw.grid(
                rows,
                tones,
                row_labels=side,
                col_labels=side,
                arrows=arrows,
                cell=34,
            ),
            draw.legend({"focus": "방금 방문", "done": "방문한 집"}),
        )

    houses = 0
    for step in steps:
        cell = step["r"], step["c"]
        houses = houses + 1 if step.depth else 1
        caption = f"{cell} 칸에서 방문하지 않은 집을 만났다. 새 단지다."
        if step.depth:
            up = path[step.depth - 1]
            arrows.append((up, cell))
            back = "에서" if up == path[-1] else "으로 돌아와"
            caption = (
                f"{up} 칸{back} {cell} 칸으로 간다. "
                f"이 단지의 {houses}번째 집이다."
            )
        path[step.depth :] = [cell]
        tones[cell] = "focus"
        yield Frame(caption, picture(), step=step)
        tones[cell] = "done"
    sizes = last["sizes"]
    caption = "집이 없으므로 단지의 수 0만 출력한다."
    if sizes:
        listed = ", ".join(map(str, sizes))
        caption = f"단지는 {len(sizes)}개다. 작은 것부터 {listed}채다."
    yield Frame(caption, picture(), step=last)
