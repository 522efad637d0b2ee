from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "1\nDRDRRD\n5\n[10,20,30,40,50]"


def ends(text: str = EXAMPLE) -> Iterator[Frame]:
    count, *rows = text.split()
    draw.require(
        int(count) <= 3
        and all(len(commands) <= 10 for commands in rows[::3])
        and all(int(n) <= 8 for n in rows[1::3]),
        "T가 3 이하, 명령이 10개 이하, n이 8 이하일 때만 그릴 수 있습니다.",
    )
    sections = ["begin", "flip", "left", "right"]
    done, earlier = 0, [""]
    for step in trace("solution.py", text, after=sections, returns="run"):
        items, flipped = list(step["items"]), step["flipped"]
        side = "오른쪽" if flipped else "왼쪽"
        now = {done: "focus"}
        if step.name == "begin":
            done, now = -1, {}
            caption = "배열을 덱에 담았다. 처음에는 왼쪽이 앞이다."
        elif step.name == "flip":
            caption = f"R이다. 덱은 그대로 두고 {side}을 앞으로 삼는다."
        elif step.event == "after":
            gone = earlier[-1 if flipped else 0]
            caption = f"D다. 지금 앞인 {side} 끝의 수({gone})를 꺼낸다."
        elif step.value == "error":
            now = {done: "bad"}
            caption = "D인데 덱이 비어 있다. error를 출력한다."
        else:
            now = {}
            caption = "명령이 끝났다. "
            if flipped:
                caption += "오른쪽이 앞이었으므로 순서를 거꾸로 한다. "
            caption += f"출력은 {step.value}이다."
            flipped = False
        tones = dict.fromkeys(range(done), "done") | now
        front = {"앞": len(items) - 1 if flipped else 0} if items else {}
        yield Frame(
            caption,
            draw.array(step["commands"], tones, title="명령", labels=()),
            draw.array(
                items,
                dict.fromkeys(front.values(), "mark"),
                title="덱",
                labels=(),
                pointers=front,
                slots=len(step["numbers"]),
            ),
            step=step,
        )
        done, earlier = done + 1, items
