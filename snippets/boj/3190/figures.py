from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
ARROWS = "→↓←↑"


def crawl() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, before="tick", returns="play")
    for last, step in zip([None, *steps], steps):
        body, second = list(step["body"]), step["second"]
        tones = dict.fromkeys(step["apples"], "mark")
        tones |= dict.fromkeys(body, "done") | {body[-1]: "focus"}
        if last is None:
            caption = "길이 1인 뱀이 오른쪽을 보고 있다."
        elif step.event == "return":
            tones[step["r"], step["c"]] = "bad"
            caption = "머리가 갈 칸에 꼬리가 아직 있다. 게임이 끝난다."
        else:
            grew = len(body) > len(last["body"])
            caption = "머리를 넣고, " + (
                "사과를 먹었으니 꼬리는 그대로 둔다."
                if grew
                else "사과가 없으니 꼬리를 뺀다."
            )
            if turn := step["turns"].get(second):
                caption += (
                    f" 그다음 {'오른' if turn > 0 else '왼'}쪽으로 돈다."
                )
        texts = dict.fromkeys(step["apples"], "사과")
        texts |= {body[0]: "꼬리"} | {body[-1]: ARROWS[step["d"]]}
        side = range(1, step["n"] + 1)
        board = draw.grid(
            [[texts.get((r, c)) for c in side] for r in side],
            {(r - 1, c - 1): tone for (r, c), tone in tones.items()},
            row_labels=side,
            col_labels=side,
            cell=42,
        )
        queue = draw.array(
            [f"({r}, {c})" for r, c in body],
            {index: tones[cell] for index, cell in enumerate(body)},
            title="body (왼쪽이 꼬리)",
            labels=(),
            slots=4,
            cell=56,
        )
        key = draw.legend({"focus": "머리", "done": "몸", "bad": "충돌"})
        yield Frame(f"{second}초: {caption}", board, key, queue, step=step)
