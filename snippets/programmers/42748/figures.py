from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[40, 9, 25, 9, 70, 12]\n[[2, 5, 3], [1, 3, 1], [6, 6, 1]]"


def picking(text: str = EXAMPLE) -> Iterator[Frame]:
    array, commands = gen.values(text)
    draw.require(
        len(array) <= 10 and len(commands) <= 6,
        "수가 10개 이하이고 명령이 6개 이하일 때만 그릴 수 있습니다.",
    )
    for step in trace("solution.py", text, after=["cut", "pick"]):
        i, j, k, part = (step[name] for name in ("i", "j", "k", "part"))
        caption = (
            f"명령 [{i}, {j}, {k}]: {i}번째부터 {j}번째까지는 "
            f"인덱스로 {i - 1}번부터 {j - 1}번까지다. 이 구간을 복사한다."
        )
        tones = dict.fromkeys(range(len(part)), "mark")
        if step.name == "pick":
            caption = (
                f"복사본을 정렬한다. {k}번째 수는 {k - 1}번 칸에 있다. "
                "그 값을 답에 넣는다."
            )
            tones = {k - 1: "focus"}
        inside = dict.fromkeys(range(i - 1, j), "mark")
        yield Frame(
            caption,
            draw.array(step["array"], inside, title="array"),
            draw.array(part, tones, title="part"),
            draw.label(f"answer = {step['answer']}"),
            step=step,
        )
