from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
NAMES = ["위", "동", "서", "북", "남", "아래"]
# 여섯 번 굴려 1부터 6까지를 묻힌 뒤 동, 남, 서, 북으로 굴린다.
PAINTING = """\
3 7 0 0 10
0 1 2 3 0 0 0
0 0 0 4 5 6 0
0 0 0 0 0 0 0
1 1 1 4 1 1 1 4 2 3
"""


def net(
    die: list[int], tones: dict[int, str], upright: bool, height: int
) -> draw.Canvas:
    """윗면을 가운데 둔 전개도. upright이면 아랫면을 남쪽에 잇는다."""
    bottom = (3, 1) if upright else (1, 3)
    places = [(1, 1), (1, 2), (1, 0), (0, 1), (2, 1), bottom]
    told = ", ".join(f"{name} {value}" for name, value in zip(NAMES, die))
    canvas = draw.Canvas(144, height, f"전개도: {told}.")
    for face in sorted(range(6), key=lambda face: face in tones):
        y, x = (36 * index for index in places[face])
        canvas.rect(x, y, 36, 36, tones.get(face, "plain"))
        canvas.text(x + 18, y + 10, NAMES[face], size=10)
        canvas.text(x + 18, y + 25, die[face], size=14)
    return canvas


def rings() -> Iterator[Frame]:
    for step in trace("solution.py", PAINTING, after="ring")[-4:]:
        front, back = step["front"], step["back"]
        ring = [step["TOP"], front, step["BOTTOM"], back]
        upright = front in (step["NORTH"], step["SOUTH"])
        tones = dict.fromkeys(ring, "mark")
        before = net(step["die"], tones | {ring[0]: "focus"}, upright, 144)
        after = net(step["rolled"], tones | {front: "focus"}, upright, 144)
        order = " → ".join(NAMES[face] for face in [*ring, ring[0]])
        yield Frame(
            f"{NAMES[front]}쪽으로 굴리면 값이 {order} 순서로 옮겨 간다.",
            draw.beside(
                draw.stack(draw.label("굴리기 전"), before, gap=6),
                draw.stack(draw.label("굴린 뒤"), after, gap=6),
                gap=32,
            ),
            draw.legend({"focus": "위에 있던 값", "mark": "함께 도는 값"}),
            step=step,
        )


def journey(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m, _, _, k = map(int, text.split()[:5])
    draw.require(
        max(n, m) <= 6 and k <= 30,
        "N과 M이 6 이하, K가 30 이하일 때만 그릴 수 있습니다.",
    )
    steps = trace("solution.py", text, before="command", returns="play")
    skips = iter(trace("solution.py", text, after="skip"))
    # 한 번도 굴리지 못한 입력에서도 추적이 비지 않도록 play를 함께 잡는다.
    rolls = iter(trace("solution.py", text, after="exchange", returns="play"))
    for last, step in zip([None, *steps], steps):
        cause = None
        grid, die, r, c = (step[name] for name in ("grid", "die", "r", "c"))
        if last is None:
            caption = "여섯 면이 모두 0인 채로 시작한다."
        else:
            skip = next(skips)
            ignored = last["tops"] == step["tops"]
            cause = skip if ignored else next(rolls)
            caption = f"{NAMES[last['front']]}쪽: "
            if ignored:
                caption += "지도 밖이라 굴리지도 출력하지도 않는다."
            elif last["grid"][r][c]:
                caption += (
                    f"칸의 수({last['grid'][r][c]})를 아랫면으로 옮기고 "
                    "칸은 0으로 만든다."
                )
            else:
                caption += f"칸이 0이라 아랫면의 수({grid[r][c]})를 찍는다."
        tones = {step["BOTTOM"]: "focus", step["TOP"]: "done"}
        yield Frame(
            caption,
            draw.beside(
                draw.grid(
                    grid,
                    {(r, c): "focus"},
                    title="지도",
                    cell=min(36, 160 // max(n, m)),
                ),
                net(die, tones, upright=False, height=108),
                gap=32,
            ),
            draw.legend({"focus": "맞닿은 칸과 면", "done": "출력할 면"}),
            draw.array(
                step["tops"][-10:],
                title="출력" if len(step["tops"]) <= 10 else "최근 출력 10개",
                labels=(),
                slots=min(k, 10),
            ),
            step=cause,
        )
