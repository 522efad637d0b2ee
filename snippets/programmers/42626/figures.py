from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[6, 2, 20, 3, 11]\n12"


def mixing(text: str = EXAMPLE) -> Iterator[Frame]:
    scoville, k = gen.values(text)
    draw.require(
        len(scoville) <= 7, "음식이 7개 이하일 때만 그릴 수 있습니다."
    )
    key = draw.legend({"focus": "방금 섞은 음식"})
    for step in trace("solution.py", text, after=["prepare", "mix"]):
        heap, mixes = step["heap"], step["mixes"]
        tones = {}
        caption = "힙으로 만들면 최솟값이 루트에 온다. "
        if step.name == "mix":
            first, second = step["first"], step["second"]
            mixed = first + 2 * second
            tones[heap.index(mixed)] = "focus"
            caption = "가장 작은 둘을 섞어 넣었다. "
            caption += f"{first} + 2 × {second} = {mixed}. "
        if heap[0] >= k:
            caption += f"루트가 {k} 이상이므로 답은 {mixes}이다."
        elif len(heap) < 2:
            caption += f"하나 남은 음식이 {k} 미만이므로 답은 -1이다."
        else:
            caption += f"루트가 {k} 미만이므로 섞어야 한다."
        parents = {i: (i - 1) // 2 for i in range(len(heap))}
        yield Frame(
            caption,
            draw.tree(parents, tones, labels=dict(enumerate(heap))),
            draw.label(f"K = {k}, 섞은 횟수 {mixes}"),
            key,
            step=step,
        )
