from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "4"


def towers(n: int, moves: list[str], tones: dict[int, str]) -> draw.Canvas:
    """풀이가 적은 이동을 그대로 따라 한 뒤의 모습."""
    pegs: list[list[int]] = [list(range(n, 0, -1)), [], []]
    for move in moves:
        src, dst = map(int, move.split())
        pegs[dst - 1].append(pegs[src - 1].pop())
    floor = 20 * n + 14
    picture = draw.Canvas(324, floor + 22, f"기둥마다 놓인 원판: {pegs}.")
    picture.line([(2, floor), (322, floor)])
    for index, discs in enumerate(pegs):
        x = 54 + 108 * index
        picture.line([(x, 2), (x, floor - 20 * len(discs))], "muted", width=3)
        picture.text(x, floor + 13, f"{index + 1}번 기둥", size=12)
        for level, disc in enumerate(discs, 1):
            width, tone = 16 + 80 * disc / n, tones.get(disc, "plain")
            y = floor - 20 * level
            picture.rect(x - width / 2, y, width, 19, tone, label=disc)
    return picture


def three_stages(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text)
    draw.require(n <= 7, "N이 7 이하일 때만 그릴 수 있습니다.")
    stages = ["clear", "largest", "restack"]
    steps = trace("solution.py", text, calls="move", after=stages)
    captions = {
        "move": f"맨 아래 원판을 옮기려면 위의 {n - 1}개가 비켜야 한다.",
        "clear": f"{n - 1}개를 2번 기둥으로 치웠다. 3번 기둥은 비어 있다.",
        "largest": "가장 큰 원판을 3번 기둥으로 옮겼다. 다시 움직이지 않는다.",
        "restack": f"치워 둔 {n - 1}개를 그 위로 옮겨 끝냈다.",
    }
    if n == 1:
        captions = {
            "move": "원판이 하나뿐이라 치울 것이 없다.",
            "largest": "바로 3번 기둥으로 옮겨 끝냈다.",
        }
    tones = dict.fromkeys(range(1, n), "mark") | {n: "focus"}
    key = draw.legend({"mark": "재귀에 맡길 탑", "focus": "가장 큰 원판"})
    for step in steps:
        if step.depth == 0 and step.name in captions:
            yield Frame(
                captions[step.name],
                towers(n, step["moves"], tones),
                key,
                draw.label(f"지금까지 {len(step['moves'])}번 이동"),
                step=step,
            )


def call_tree() -> Iterator[Frame]:
    steps = trace("solution.py", "3", after="largest")
    # 가로는 이동한 차례, 세로는 호출의 깊이다.
    places = {i: (44 * i, 46 * s.depth) for i, s in enumerate(steps)}
    labels = {i: f"{s['src']}→{s['dst']}" for i, s in enumerate(steps)}
    edges = [
        (i, i + side * 2 ** (s["k"] - 2))
        for i, s in enumerate(steps)
        if s["k"] > 1
        for side in (-1, 1)
    ]
    for i, step in enumerate(steps):
        k, src, dst = step["k"], step["src"], step["dst"]
        why = (
            f"작은 원판을 {step['spare']}번 기둥에 치워 두었으므로"
            if k > 1
            else "위에 치울 원판이 없으므로"
        )
        tones = dict.fromkeys(range(i), "done") | {i: "focus"}
        yield Frame(
            f"move({k}, {src}, {dst}): {why} {k}번 원판을 옮겼다.",
            draw.graph(places, edges, tones, labels=labels),
            towers(3, step["moves"], {k: "focus"}),
            draw.legend({"focus": "이번 이동", "done": "이미 한 이동"}),
            step=step,
        )
