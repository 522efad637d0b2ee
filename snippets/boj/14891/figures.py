import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from haeseol import Frame, draw, trace

ONE_COMMAND = "10100110\n01011001\n11001110\n10110100\n1\n2 1"
EXAMPLE = (Path(__file__).parent / "cases/sample-2.in").read_text()
WAYS = {1: "시계", -1: "반시계"}
POLES = {"plain": "N극(0)", "solid": "S극(1)"}
# 톱니 하나의 윤곽: (톱니 가운데에서 잰 각도, 반지름의 비율)
TOOTH = [(-22.5, 0.77), (-13.5, 0.77), (-8.5, 1)]
TOOTH += [(-angle, reach) for angle, reach in reversed(TOOTH)]
CELL = 24

Point = tuple[float, float]
Teeth = Iterable[str]


def polar(centre: Point, radius: float, angle: float) -> Point:
    """12시에서 시계 방향으로 angle도인 곳."""
    x, y, turn = *centre, math.radians(angle)
    return x + radius * math.sin(turn), y - radius * math.cos(turn)


def wheel(
    canvas: draw.Canvas,
    centre: Point,
    radius: float,
    teeth: Teeth,
    angle: float = 0,
    size: float = 11,
) -> None:
    for index, pole in enumerate(teeth):
        at, tone = 45 * index + angle, "solid" if pole == "1" else "plain"
        edge = [polar(centre, radius * r, at + a) for a, r in TOOTH]
        canvas.polygon([centre, *edge], tone)
        spot = polar(centre, radius * 0.72, at)
        canvas.circle(*spot, 0, tone, label="NS"[int(pole)], size=size)


def swing(canvas: draw.Canvas, centre: Point, radius: float, way: int) -> None:
    arc = [polar(centre, radius, way * a) for a in range(-32, 33, 4)]
    canvas.line(arc, "focus", arrow=True)


def train(
    gears: Sequence[Teeth],
    linked: Sequence[bool] = (),
    turns: Sequence[int] = (0, 0, 0, 0),
    *,
    progress: float = 0,
    notes: Sequence[str] = (),
    changed: Sequence[int] = (),
) -> draw.Canvas:
    """맞닿은 네 바퀴. progress는 turns대로 한 칸 가운데 얼마나 돌았는지다."""
    texts = ["".join(gear) for gear in gears]
    canvas = draw.Canvas(340, 160, f"톱니바퀴 네 개: {', '.join(texts)}.")
    for i, (text, turn) in enumerate(zip(texts, turns)):
        x, y = centre = 42.5 + 85 * i, 72
        wheel(canvas, centre, 42, text, 45 * turn * progress)
        canvas.circle(x, y, 17, "focus" if turn else "plain")
        canvas.circle(x, y, 0, label=f"{i + 1}번", size=12)
        canvas.text(x, 151, "" if progress else text, size=12)
        if turn:
            swing(canvas, centre, 49, turn)
        if note := notes[i] if notes else WAYS.get(turn):
            canvas.text(x, 8, note, "focus", size=12)
    for i, link in enumerate(linked):
        x = 85 * (i + 1)
        tone = "bad" if i in changed else "focus" if link else "mark"
        box = [(x - 20, 84), (x - 20, 60), (x + 20, 60), (x + 20, 84)]
        canvas.line([*box, box[0]], tone, width=1.5)
        canvas.line([(x, 84), (x, 118)], tone, width=1.5)
        word = "다름" if link else "같음"
        canvas.rect(x - 18, 118, 36, 19, tone, label=word, size=11)
    return canvas


def turning(text: str = EXAMPLE) -> Iterator[Frame]:
    k = int(text.split()[4])
    draw.require(k <= 20, "K가 20 이하일 때만 그릴 수 있습니다.")
    key = draw.legend(POLES)
    steps = trace("solution.py", text, before="rotate", after="rotate")
    for count, (before, after) in enumerate(zip(steps[::2], steps[1::2]), 1):
        start, way, turns = before["start"], before["way"], before["turns"]
        others = [f"{i + 1}번" for i in range(4) if turns[i] and i != start]
        yield Frame(
            f"{count}번째 명령: {start + 1}번을 {WAYS[way]} 방향으로 돌린다. "
            + (
                f"극이 다른 접점을 따라 {', '.join(others)}도 돈다."
                if others
                else "이웃과 맞닿은 극이 같아 혼자 돈다."
            ),
            train(before["gears"], before["linked"], turns),
            key,
        )
        if count < k:
            caption = f"{count}번째 명령을 마친 모습이다."
            yield Frame(caption, train(after["gears"]), key)
    [end] = trace("solution.py", text, returns="score")
    points = [f"{int(g[0]) << i}점" for i, g in enumerate(end["gears"])]
    yield Frame(
        f"다 돈 뒤에 12시가 S극인 바퀴의 점수를 더하면 {end.value}점이다.",
        train(end["gears"], notes=points),
        key,
    )


def numbering() -> Iterator[Frame]:
    [step] = trace("solution.py", ONE_COMMAND, calls="operate")
    text = "".join(step["gears"][2])
    canvas = draw.Canvas(340, 196, f"{text}인 바퀴와 톱니의 인덱스.")
    centre = 170, 98
    wheel(canvas, centre, 76, text, size=15)
    canvas.circle(*centre, 36)
    canvas.circle(*centre, 7)
    for index in range(8):
        tone = "focus" if index in (2, 6) else "plain"
        canvas.text(*polar(centre, 88, 45 * index), index, tone, size=14)
    for x, side in (36, "왼쪽"), (304, "오른쪽"):
        canvas.text(x, 90, f"{side} 이웃과", "focus", size=11)
        canvas.text(x, 106, "닿는 자리", "focus", size=11)
    tones = {i: "solid" for i, pole in enumerate(text) if pole == "1"}
    yield Frame(
        "12시가 인덱스 0이고 시계 방향으로 하나씩 커진다.",
        canvas,
        draw.array(text, tones),
        draw.legend(POLES),
    )


def spreading() -> Iterator[Frame]:
    key = draw.legend(POLES)
    steps = trace(
        "solution.py",
        ONE_COMMAND,
        calls="operate",
        before="rotate",
        after=["read", "decide", "rotate", "score"],
    )
    *_, blocked = trace("solution.py", ONE_COMMAND, after="pass_on")
    for step in steps:
        gears = step["gears"]
        if step.event == "call":
            start, way = step["start"], step["way"]
            caption = f"{start + 1}번 바퀴를 {WAYS[way]} 방향으로 돌리려 한다."
            picture = train(
                gears, notes=["명령" * (i == start) for i in range(4)]
            )
        elif step.name == "read":
            caption = "아무것도 돌리기 전에 접점 세 곳의 극을 읽어 둔다."
            picture = train(gears, step["linked"])
        elif step.name == "decide":
            i, way = step["i"], WAYS[step["way"]]
            side = "왼쪽" if i < start else "오른쪽"
            why = f"{side} 접점의 극이 다르므로" if step.depth else "명령대로"
            caption = f"{why} {i + 1}번은 {way} 방향이다. 적어만 둔다."
            picture = train(gears, step["linked"], step["turns"])
        elif step.event == "before":
            still = step["turns"].index(0) + 1
            yield Frame(
                f"극이 같은 접점에 막혀 {still}번에는 회전이 닿지 않는다.",
                train(gears, step["linked"], step["turns"]),
                key,
                step=blocked,
            )
            caption = "적어 둔 방향대로 한꺼번에 돈다. 반 칸쯤 돈 모습이다."
            picture = train(gears, (), step["turns"], progress=0.5)
        elif step.name == "rotate":
            caption = "한 칸을 다 돌았다. 다음 명령은 이 상태에서 시작한다."
            picture = train(gears, (), step["turns"])
        else:
            points = [f"{int(g[0]) << i}점" for i, g in enumerate(gears)]
            total = step["total"]
            caption = f"12시가 S극인 바퀴의 점수를 더하면 {total}점이다."
            picture = train(gears, notes=points)
        yield Frame(caption, picture, key, step=step)


def too_early() -> Iterator[Frame]:
    [right] = trace("solution.py", ONE_COMMAND, after="read")
    early, *_ = trace("wrong_turn_first.py", ONE_COMMAND, calls="spread")
    changed = [i for i in range(3) if right["linked"][i] != early["linked"][i]]
    number = early["start"] + 1
    turns = [early["way"] * (i == early["start"]) for i in range(4)]
    places = ", ".join(f"{i + 1}번과 {i + 2}번 사이" for i in changed)
    yield Frame(
        f"{number}번만 먼저 돌리면 {places}의 판정이 뒤집힌다.",
        train(right["gears"], right["linked"], notes=["", "돌기 전", "", ""]),
        train(
            early["gears"],
            early["linked"],
            turns,
            notes=["", "먼저 돌린 뒤", "", ""],
            changed=changed,
        ),
        draw.legend(POLES),
    )


def row(
    canvas: draw.Canvas,
    y: float,
    name: str,
    value: int,
    tones: Mapping[int, str],
    width: int = 8,
) -> None:
    """0번 비트를 오른쪽 끝에 맞춘 한 줄."""
    canvas.text(0, y + 13, name, size=12, anchor="start")
    canvas.alt += f" {name}: {value:0{width}b}."
    # 굵은 테두리가 이웃 칸에 가리지 않도록 나중에 그린다.
    for bit in sorted(
        range(width), key=lambda b: tones.get(b, "muted") != "muted"
    ):
        tone, digit = tones.get(bit, "plain"), value >> bit & 1
        canvas.rect(column(bit) - CELL / 2, y, CELL, 26, tone, label=digit)


def column(bit: float) -> float:
    return 308 - CELL * bit


def ruler(canvas: draw.Canvas, y: float, width: int = 8) -> None:
    canvas.text(0, y, "비트 번호", "muted", size=11, anchor="start")
    for bit in range(width):
        canvas.text(column(bit), y, bit, "muted", size=11)


def positions() -> Iterator[Frame]:
    [step] = trace("solution_bits.py", ONE_COMMAND, calls="operate")
    gear = step["gears"][2]
    tones = {7: "done", 5: "focus", 1: "mark"}
    canvas = draw.Canvas(340, 150, f"{gear:08b}의 인덱스와 비트 번호.")
    canvas.text(0, 50, "인덱스", size=12, anchor="start")
    canvas.text(0, 106, "비트 번호", size=12, anchor="start")
    for bit in sorted(range(8), key=tones.__contains__):
        x, tone = 320 - 35 * bit, tones.get(bit, "plain")
        canvas.rect(x - 17.5, 62, 35, 32, tone, label=gear >> bit & 1, size=15)
        canvas.text(x, 50, 7 - bit, tone)
        canvas.text(x, 106, bit, tone)
    for bit, hour in (7, "12시"), (5, "3시"), (1, "9시"):
        canvas.text(320 - 35 * bit, 30, hour, tones[bit], size=12)
    canvas.line([(200, 10), (325, 10)], arrow=True)
    canvas.text(194, 10, "인덱스는 왼쪽부터", size=11, anchor="end")
    canvas.line([(190, 134), (68, 134)], arrow=True)
    canvas.text(196, 134, "비트 번호는 오른쪽부터", size=11, anchor="start")
    yield Frame("어느 칸에서든 인덱스와 비트 번호를 더하면 7이다.", canvas)


def xor_test() -> Iterator[Frame]:
    [_, step, _] = trace("solution_bits.py", ONE_COMMAND, returns="differ")
    left, right = step["left"], step["right"]
    canvas = draw.Canvas(340, 228)
    ruler(canvas, 7)
    rest = dict.fromkeys(range(8), "muted")
    row(canvas, 18, "left", left, {5: "focus"})
    row(canvas, 54, "right", right, {1: "mark"})
    row(canvas, 112, "left >> 5", left >> 5, rest | {0: "focus"})
    row(canvas, 148, "right >> 1", right >> 1, rest | {0: "mark"})
    canvas.line([(0, 186), (324, 186)], width=1)
    row(canvas, 198, "XOR한 결과", step["mixed"], rest | {0: "done"})
    canvas.text(column(3.5), 97, "비교할 비트를 0번 자리로 민다", size=11)
    verdict = "다르다" if step.value else "같다"
    yield Frame(
        f"결과의 0번 비트가 {step['mixed'] & 1}이므로 두 극은 {verdict}.",
        canvas,
    )


def turned(before: int, after: int, way: int) -> draw.Canvas:
    """돌기 전과 후의 바퀴. 배열의 끝을 넘어가는 톱니에 색을 칠한다."""
    canvas = draw.Canvas(340, 118)
    ends = (7, 0) if way == 1 else (0, 7)
    for x, gear, index in zip((85, 255), (before, after), ends):
        wheel(canvas, (x, 56), 42, f"{gear:08b}")
        canvas.circle(x, 56, 19)
        canvas.circle(x, 56, 4)
        canvas.text(x, 110, f"{gear:08b}", size=12)
        edge = [polar((x, 56), 42 * r, 45 * index + a) for a, r in TOOTH]
        hub = [polar((x, 56), 19, 45 * index + a) for a in (22.5, 0, -22.5)]
        canvas.polygon([*edge, *hub], "focus")
        pole = "NS"[gear >> (7 - index) & 1]
        spot = polar((x, 56), 30, 45 * index)
        canvas.circle(*spot, 0, "focus", label=pole, size=11)
    swing(canvas, (85, 56), 50, way)
    canvas.line([(145, 60), (195, 60)], arrow=True)
    canvas.text(170, 46, WAYS[way], size=12)
    return canvas


def slide(canvas: draw.Canvas, y: float, bits: Iterable[int]) -> None:
    for source, target in pairwise(bits):
        ends = (column(source), y), (column(target), y + 24)
        canvas.line(ends, arrow=True, width=1)


def clockwise_bits() -> Iterator[Frame]:
    [step] = trace("solution_bits.py", ONE_COMMAND, returns="clockwise")
    canvas = draw.Canvas(340, 166)
    ruler(canvas, 7)
    row(canvas, 18, "gear", step["gear"], {0: "focus"})
    slide(canvas, 47, reversed(range(8)))
    row(canvas, 74, "① >> 1", step["shifted"], {7: "mark"})
    row(canvas, 118, "② | (last << 7)", step.value, {7: "focus"})
    way_round = [(321, 31), (335, 31), (335, 164), (column(7), 164)]
    canvas.line([*way_round, (column(7), 146)], "focus", arrow=True, width=1.5)
    yield Frame(
        "① 오른쪽으로 밀면 0번 비트가 사라지고 7번 자리가 빈다. "
        "② 챙겨 둔 비트를 그 자리에 넣는다.",
        turned(step["gear"], step.value, 1),
        canvas,
        draw.legend({"focus": "반대쪽 끝으로 가는 비트", "mark": "빈자리"}),
    )


def counterclockwise_bits() -> Iterator[Frame]:
    _, step = trace(
        "solution_bits.py", ONE_COMMAND, returns="counterclockwise"
    )
    canvas = draw.Canvas(340, 198)
    ruler(canvas, 7, 9)
    row(canvas, 30, "gear", step["gear"], {7: "focus"})
    slide(canvas, 59, range(9))
    row(canvas, 86, "① << 1", step["shifted"], {8: "bad", 0: "mark"}, 9)
    row(canvas, 128, "② & 0xFF", step["trimmed"], {0: "mark"})
    row(canvas, 170, "③ | first", step.value, {0: "focus"})
    way_round = [(column(7), 29), (column(7), 20), (338, 20), (338, 183)]
    canvas.line([*way_round, (322, 183)], "focus", arrow=True, width=1.5)
    key = {"focus": "반대쪽 끝으로 가는 비트", "mark": "빈자리", "bad": "넘침"}
    yield Frame(
        "① 왼쪽으로 밀면 7번 비트가 8번 자리로 넘친다. ② 여덟 자리만 남긴다. "
        "③ 챙겨 둔 비트를 0번 자리에 넣는다.",
        turned(step["gear"], step.value, -1),
        canvas,
        draw.legend(key),
    )
