from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = '["520", "3148", "78", "31"]'


def prefixes(text: str = EXAMPLE) -> Iterator[Frame]:
    [book] = gen.values(text)
    draw.require(
        len(book) <= 7 and max(map(len, book)) <= 5,
        "5자 이하의 번호가 7개 이하일 때만 그릴 수 있습니다.",
    )
    steps = trace("solution.py", text, after=["collect", "ask"])
    for step in steps:
        tones: dict[int, str] = {}
        if step.name == "collect":
            caption = f"번호 {len(book)}개를 모두 집합에 넣는다."
            if len(steps) == 1:
                caption += " 모두 한 글자라 잘라 볼 것이 없다. 답은 참이다."
            cut = draw.array([], title="자를 번호", labels=())
        else:
            number, length = step["number"], step["length"]
            prefix = number[:length]
            caption = f"{number}의 앞 {length}글자는 {prefix}. "
            if prefix in step["numbers"]:
                tones[book.index(prefix)] = "bad"
                caption += "집합에 있으므로 답은 거짓이다."
            else:
                caption += "집합에 없다."
                if step is steps[-1]:
                    caption += " 더 자를 것이 없으므로 답은 참이다."
            front = dict.fromkeys(range(length), "focus")
            cut = draw.array(number, front, title="자를 번호", labels=())
        numbers = draw.array(book, tones, title="numbers", labels=())
        yield Frame(caption, numbers, cut, step=step)
