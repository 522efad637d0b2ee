from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "10 20 30 40 50 60"


def front_removal() -> Iterator[Frame]:
    lists = trace("template.py", EXAMPLE, before="pop", after="pop")
    deques = trace("template.py", EXAMPLE, before="popleft", after="popleft")
    size, moved = len(lists[0]["queue"]), 0
    key = draw.legend({"bad": "자리를 옮긴 원소", "muted": "빈자리"})
    for index in [0, *range(1, len(lists), 2)]:
        rest, kept = lists[index]["queue"], deques[index]["queue"]
        order, gone = lists[index]["order"], size - len(kept)
        shifted = range(len(rest) if order else 0)
        moved += len(shifted)
        if not order:
            caption = f"같은 원소 {size}개를 앞에서부터 하나씩 꺼낸다."
        elif rest:
            caption = (
                f"리스트는 남은 {len(rest)}개를 한 칸씩 당긴다. "
                "덱은 맨 앞의 위치만 바꾼다."
            )
        else:
            caption = f"다 꺼내기까지 리스트는 원소를 {moved}번 옮겼다."
        top = draw.array(
            rest,
            dict.fromkeys(shifted, "bad"),
            title=f"list.pop(0): 지금까지 {moved}번 옮김",
            pointers={"맨 앞": 0} if rest else {},
            labels=(),
            slots=size,
            cell=42,
        )
        bottom = draw.array(
            [*[None] * gone, *kept],
            dict.fromkeys(range(gone), "muted"),
            title="deque.popleft(): 옮기지 않음",
            pointers={"맨 앞": gone} if kept else {},
            labels=(),
            cell=42,
        )
        yield Frame(caption, top, bottom, key, step=lists[index])
