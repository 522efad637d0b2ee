from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(7, [[1, 5], [2, 4], [2, 5], [3, 5], [4, 6], [4, 7]])


def hanging(graph: list[list[int]], root: int) -> dict[int, int]:
    """전선이 겹치지 않게 그리려고 root를 맨 위에 둔다."""
    parents, towers = {root: root}, [root]
    for v in towers:
        below = [w for w in graph[v] if w not in parents]
        parents |= dict.fromkeys(below, v)
        towers += below
    return parents


def cuts(text: str = EXAMPLE) -> Iterator[Frame]:
    n, wires = gen.values(text)
    draw.require(n <= 9, "송전탑이 9개 이하일 때만 그릴 수 있습니다.")
    key = draw.legend(
        {"focus": "a 쪽", "mark": "막아 둔 b", "bad": "끊은 전선"}
    )
    for step in trace("solution.py", text, after="cut"):
        a, b, size = step["a"], step["b"], step["size"]
        parents = hanging(step["graph"], wires[len(wires) // 2][0])
        tones = {v: "focus" for v in parents if step["visited"][v]}
        lower = a if parents[a] == b else b
        caption = (
            f"[{a}, {b}] 전선을 끊는다. {a}번 쪽이 {size}개, 나머지가 "
            f"{n - size}개여서 차이는 {abs(n - 2 * size)}개다."
        )
        yield Frame(
            caption,
            draw.tree(parents, tones | {b: "mark"}, edge_tones={lower: "bad"}),
            draw.label(f"size = {size}, best = {step['best']}"),
            key,
            step=step,
        )
