from collections.abc import Iterator

from haeseol import Frame, Step, draw, gen, trace

EXAMPLE = gen.arguments([[1, 1, 6, 4], [2, 2, 3, 6], [4, 3, 5, 5]], 2, 5, 5, 5)


def board(
    step: Step,
    xs: range,
    ys: range,
    tones: dict[tuple[int, int], str],
    title: str = "",
) -> draw.Canvas:
    """y가 위로 커지게 그린다. tones의 키는 (x, y)다."""
    road, down = step["road"], ys[::-1]
    painted = {(x, y): "done" for x in xs for y in ys if road[x][y]} | tones

    def distance(x: int, y: int) -> int | None:
        if "dist" in step and step["dist"][x][y] >= 0:
            return int(step["dist"][x][y])
        return None

    return draw.grid(
        [[distance(x, y) for x in xs] for y in down],
        {(down.index(y), xs.index(x)): t for (x, y), t in painted.items()},
        title=title,
        row_labels=down,
        col_labels=xs,
        cell=min(26, 300 // len(xs)),
    )


def shortcut() -> Frame:
    text = gen.arguments([[1, 1, 2, 3]], 1, 2, 2, 2)
    [plain] = trace("wrong_no_doubling.py", text, returns="solution")
    [doubled] = trace("solution.py", text, returns="solution")
    left = {(1, 2): "focus", (2, 2): "bad"}
    right = {(2, 4): "focus", (4, 4): "mark"}
    return Frame(
        f"그대로 재면 {plain.value}이고, 두 배로 늘려 재면 "
        f"{doubled['dist'][4][4]} ÷ 2 = {doubled.value}이다.",
        draw.beside(
            board(plain, range(1, 3), range(1, 4), left, "그대로"),
            board(doubled, range(2, 5), range(2, 7), right, "두 배"),
            gap=40,
        ),
    )


def outline(text: str = EXAMPLE) -> Iterator[Frame]:
    rects, cx, cy, ix, iy = gen.values(text)
    x1s, y1s, x2s, y2s = zip(*rects)
    xs = range(2 * min(x1s), 2 * max(x2s) + 1)
    ys = range(2 * min(y1s), 2 * max(y2s) + 1)
    draw.require(
        max(len(xs), len(ys)) <= 15,
        "지형의 가로와 세로가 7 이하일 때만 그릴 수 있습니다.",
    )
    *steps, last = trace(
        "solution.py", text, after=["paint", "erase"], before="answer"
    )
    for step in steps:
        x1, y1, x2, y2 = rect = [step[v] for v in ("x1", "y1", "x2", "y2")]
        if step.name == "paint":
            caption = f"직사각형 {rect}의 좌표를 두 배로 늘려 변까지 칠한다."
            inset, tone, meaning = 0, "focus", "방금 칠한 칸"
        else:
            caption = f"직사각형 {rect}의 안쪽을 지운다."
            inset, tone, meaning = 1, "muted", "방금 지운 칸"
        touched = {
            (x, y): tone
            for x in range(2 * x1 + inset, 2 * x2 + 1 - inset)
            for y in range(2 * y1 + inset, 2 * y2 + 1 - inset)
        }
        key = draw.legend({"done": "칠해진 칸", tone: meaning})
        yield Frame(caption, board(step, xs, ys, touched), key, step=step)
    ends = {(2 * cx, 2 * cy): "focus", (2 * ix, 2 * iy): "mark"}
    far = last["dist"][2 * ix][2 * iy]
    yield Frame(
        f"남은 테두리에서 BFS를 하면 아이템까지 {far}칸이다. "
        f"답은 그 절반인 {far // 2}이다.",
        board(last, xs, ys, ends),
        draw.legend({"focus": "캐릭터", "mark": "아이템", "done": "테두리"}),
        step=last,
    )
