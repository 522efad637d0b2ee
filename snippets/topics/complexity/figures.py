from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "10 20 30 40 50 60"


def growth(text: str = "4 9 1 7 3 8 2 6 5 12 10 11") -> Iterator[Frame]:
    numbers = text.split()
    draw.require(len(numbers) <= 12, "수가 12개 이하일 때만 그릴 수 있습니다.")
    size = len(numbers)
    for n in sorted({max(1, size // 4), max(1, size // 2), size}):
        given = " ".join(numbers[:n])
        steps = trace("template.py", given, after=["pair", "look"])
        pairs = [(s["i"], s["j"]) for s in steps if s.name == "pair"]
        looks = len(steps) - len(pairs)
        square = draw.grid(
            [[None] * n] * n,
            dict.fromkeys(pairs, "focus"),
            title=f"모든 쌍 (i행 j열): {len(pairs)}번",
            cell=15,
        )
        row = draw.grid(
            [[None] * n],
            {(0, i): "focus" for i in range(looks)},
            title=f"한 번 순회: {looks}번",
            cell=15,
        )
        caption = (
            f"N = {n}. 모든 쌍을 보면 {len(pairs)}번, "
            f"한 번 순회하면 {looks}번 반복한다."
        )
        yield Frame(caption, square, row)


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
            caption = f"리스트와 덱에서 원소 {size}개를 앞에서부터 꺼낸다."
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
            title=f"리스트: 지금까지 {moved}번 옮김",
            pointers={"맨 앞": 0} if rest else {},
            labels=(),
            slots=size,
            cell=42,
        )
        bottom = draw.array(
            [*[None] * gone, *kept],
            dict.fromkeys(range(gone), "muted"),
            title="덱: 옮기지 않음",
            pointers={"맨 앞": gone} if kept else {},
            labels=(),
            cell=42,
        )
        yield Frame(caption, top, bottom, key, step=lists[index])
