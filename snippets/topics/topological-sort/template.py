"""위상 정렬: 순서를 구하고, 그 순서대로 값을 채운다."""

from __future__ import annotations

# --8<-- [start:order]
from collections import deque


def topological_order(graph: list[list[int]]) -> list[int]:
    """사이클이 있으면 빈 리스트."""
    n = len(graph)
    indegree = [0] * n
    for targets in graph:
        for v in targets:
            indegree[v] += 1
    # --8<-- [start:seed]
    ready = deque(v for v in range(n) if indegree[v] == 0)
    order = []
    # --8<-- [end:seed]
    while ready:
        # --8<-- [start:take]
        u = ready.popleft()
        order.append(u)
        for v in graph[u]:
            indegree[v] -= 1
            if indegree[v] == 0:
                ready.append(v)
        # --8<-- [end:take]
    # 사이클 위의 정점은 서로를 끝없이 기다린다.
    if len(order) < n:
        return []
    return order
    # --8<-- [end:order]


# --8<-- [start:finish]
def finish_times(graph: list[list[int]], cost: list[int]) -> list[int]:
    order = topological_order(graph)
    if not order:
        return []  # 사이클이 있으면 끝낼 수 없다.
    start = [0] * len(graph)
    for u in order:
        # --8<-- [start:relax]
        # 앞선 일을 다 보았으니 start[u]는 확정이다.
        end = start[u] + cost[u]
        for v in graph[u]:
            start[v] = max(start[v], end)
        # --8<-- [end:relax]
    return [s + c for s, c in zip(start, cost)]
    # --8<-- [end:finish]


def main() -> None:
    # 일마다 걸리는 시간, 간선의 수, 간선들을 받는다.
    cost = list(map(int, input().split()))
    graph: list[list[int]] = [[] for _ in cost]
    for _ in range(int(input())):
        u, v = map(int, input().split())
        graph[u].append(v)
    print(finish_times(graph, cost))


if __name__ == "__main__":
    main()
