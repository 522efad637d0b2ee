from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    ["sol", "jun", "mina", "hoo"],
    ["sol jun", "jun sol", "sol mina", "sol mina", "mina jun"],
)


def settle(text: str = EXAMPLE) -> Iterator[Frame]:
    friends, _ = gen.values(text)
    n = len(friends)
    draw.require(
        n <= 5 and max(map(len, friends)) <= 5,
        "5글자 이하의 이름 5개까지만 그릴 수 있습니다.",
    )
    first, *steps = trace("solution.py", text, after=["table", "compare"])
    given, score = first["given"], first["score"]

    def table(tones: dict[tuple[int, int], str]) -> draw.Canvas:
        return draw.grid(
            [[*given[a], score[a]] for a in range(n)],
            {(a, a): "muted" for a in range(n)} | tones,
            row_labels=friends,
            col_labels=[*friends, "지수"],
            cell=42,
        )

    yield Frame("기록을 모두 읽어 표를 채웠다.", table({}), step=first)
    before = 0
    for step in steps:
        a, b, count = step["a"], step["b"], step["count"]
        gets = count > (before if b else 0)
        before = count
        if a == b:
            continue
        tones = {(a, b): "focus", (b, a): "mark"}
        caption = f"{friends[a]} 대 {friends[b]}. "
        caption += f"준 수는 {given[a][b]} 대 {given[b][a]}"
        if step["gap"] == 0:
            tones |= {(a, n): "focus", (b, n): "mark"}
            caption += f", 지수는 {score[a]} 대 {score[b]}"
        caption += "이므로 " + ("하나 받는다." if gets else "받지 못한다.")
        yield Frame(
            caption,
            table(tones),
            draw.label(f"{friends[a]}의 선물: {count}개"),
            step=step,
        )
