from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
ARROWS = "↑→↓←"


def crawl(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 7, "N이 7 이하일 때만 그릴 수 있습니다.")
    *moves, _ = trace("solution.py", text, after="advance", returns="play")
    [start, *_] = trace("solution.py", text, before="tick")
    *_, crash = trace("solution.py", text, after="crash")
    steps = [start, *moves, crash]
    for last, step in zip([None, *steps], steps):
        body, second = list(step["body"]), step["second"]
        tones = dict.fromkeys(step["apples"], "mark")
        tones |= dict.fromkeys(body, "done") | {body[-1]: "focus"}
        if last is None:
            caption = "길이 1인 뱀이 오른쪽을 보고 있다."
        elif step is crash and not step["inside"]:
            tones[body[-1]] = "bad"
            caption = "머리가 판 밖으로 나가려 한다. 게임이 끝난다."
        elif step is crash:
            ahead = step["r"], step["c"]
            tones[ahead] = "bad"
            part = "꼬리가 아직" if ahead == body[0] else "몸이"
            caption = f"머리가 갈 칸에 {part} 있다. 게임이 끝난다."
        else:
            grew = len(body) > len(last["body"])
            caption = "머리를 넣고, " + (
                "사과를 먹었으니 꼬리는 그대로 둔다."
                if grew
                else "사과가 없으니 꼬리를 뺀다."
            )
            if turn := step["turns"].get(second):
                caption += (
                    f" 그다음 {'오른' if turn == 1 else '왼'}쪽으로 돈다."
                )
        texts = dict.fromkeys(step["apples"], "사과")
        texts |= {body[0]: "꼬리"} | {body[-1]: ARROWS[step["d"]]}
        side = range(1, step["n"] + 1)
        board = draw.grid(
            [[texts.get((r, c)) for c in side] for r in side],
            {(r - 1, c - 1): tone for (r, c), tone in tones.items()},
            row_labels=side,
            col_labels=side,
            cell=min(38, 200 // n),
        )
        # 긴 몸은 양 끝만 보인다.
        cells = [*body] if len(body) <= 6 else [*body[:2], None, *body[-3:]]
        queue = draw.array(
            [cell or "…" for cell in cells],
            {index: tones[cell] for index, cell in enumerate(cells) if cell},
            title="body (왼쪽이 꼬리)",
            labels=(),
            slots=4,
            cell=56,
        )
        key = draw.legend({"focus": "머리", "done": "몸", "bad": "충돌"})
        shown = step if last else None
        yield Frame(f"{second}초: {caption}", board, key, queue, step=shown)
