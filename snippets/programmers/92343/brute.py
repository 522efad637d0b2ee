"""문제 그대로, 서 있는 노드에서 간선 하나씩 위아래로 걷는다."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    states = [(0, frozenset([0]))]
    seen = set(states)
    for here, herd in states:
        for there in [a + b - here for a, b in edges if here in (a, b)]:
            grown = herd | {there}
            is_safe = 2 * sum(info[v] for v in grown) < len(grown)
            if is_safe and (there, grown) not in seen:
                seen.add((there, grown))
                states.append((there, grown))
    return max(sum(info[v] == 0 for v in herd) for _, herd in states)
