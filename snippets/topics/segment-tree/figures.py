from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6 9 4 7 8 5 2 3\n4\n0 3\n0 5\n1 4\n1 6"


def covering(text: str = EXAMPLE) -> Iterator[Frame]:
    values = text.splitlines()[0].split()
    draw.require(len(values) == 8, "수가 8개일 때만 그릴 수 있습니다.")
    taken: list[int] = []
    for step in trace(
        "template.py", text, before="take", after="take", returns="query"
    ):
        tree, nodes = step["tree"], set(range(step["left"], step["right"] + 1))
        if step.event == "before":
            waiting = nodes
            continue
        if step.event == "after":
            taken += waiting - nodes
            continue
        first, last = step["first"], step["last"]
        picture = draw.Canvas(328, 160, f"{sorted(taken)}번 노드를 고른 트리.")
        starts = {}
        for i in range(1, len(tree)):
            depth = i.bit_length() - 1
            width = 328 / 2**depth
            starts[i] = x = (i - 2**depth) * width
            tone = "focus" if i in taken else "plain"
            picture.rect(
                x + 2, 2 + 32 * depth, width - 4, 26, tone, label=tree[i]
            )
        for at in range(8):
            picture.text(41 * at + 20.5, 136, at, "muted", size=11)
        span = 41 * (last - first + 1) - 4
        picture.rect(41 * first + 2, 148, span, 6, "solid")
        parts = ", ".join(
            str(tree[i]) for i in sorted(taken, key=starts.__getitem__)
        )
        yield Frame(
            f"인덱스 {first}번부터 {last}번까지의 {last - first + 1}칸은 "
            f"노드 {len(taken)}개로 빈틈없이 덮인다.",
            picture,
            draw.legend({"solid": "묻는 구간", "focus": "읽는 노드"}),
            draw.label(f"min({parts}) = {step.value}"),
            step=step,
        )
        taken = []
