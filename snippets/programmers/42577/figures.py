from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = '["520", "3148", "29", "32", "1004", "31"]'


def neighbors(text: str = EXAMPLE) -> Iterator[Frame]:
    [given] = gen.values(text)
    draw.require(
        len(given) <= 7 and max(map(len, given)) <= 8,
        "8자 이하의 번호가 7개 이하일 때만 그릴 수 있습니다.",
    )
    steps = trace("solution.py", text, after=["sort", "compare"])
    for step in steps:
        book, tones, found = step["phone_book"], {}, False
        if step.name == "sort":
            caption = "사전순으로 정렬한다. 한 행이 번호 하나다."
        else:
            i = step["i"]
            before = book[i - 1]
            found = book[i].startswith(before)
            tones = {
                (r, c): "bad" if found else "focus"
                for r in (i - 1, i)
                for c in range(min(len(before), len(book[r])))
            }
            caption = f"{book[i]}의 앞부분을 바로 앞 번호와 비교한다. "
            caption += "같으므로 답은 거짓이다." if found else "다르다."
        if step is steps[-1] and not found:
            caption += " 더 비교할 이웃이 없으므로 답은 참이다."
        yield Frame(caption, draw.grid(book, tones, cell=28), step=step)
