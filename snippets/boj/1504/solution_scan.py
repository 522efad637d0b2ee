"""특정한 최단 경로: 힙 없이, 가장 가까운 정점을 매번 순회해서 찾는다."""

import sys
from math import inf


# --8<-- [start:dijkstra]
def dijkstra(graph: list[list[tuple[int, int]]], start: int) -> list[float]:
    dist = [inf] * len(graph)
    dist[start] = 0
    left = set(range(1, len(graph)))
    while left:
        # 정점이 적어 매번 모두 보아도 된다.
        u = min(left, key=lambda v: dist[v])
        left.remove(u)
        for v, w in graph[u]:
            if dist[u] + w < dist[v]:
                dist[v] = dist[u] + w
    return dist
    # --8<-- [end:dijkstra]


def shortest_via(
    graph: list[list[tuple[int, int]]], v1: int, v2: int
) -> float:
    n = len(graph) - 1
    # 양방향이라 v1까지의 거리는
    # v1에서 잰 거리와 같다.
    d1 = dijkstra(graph, v1)
    d2 = dijkstra(graph, v2)
    v1_first = d1[1] + d1[v2] + d2[n]
    v2_first = d2[1] + d2[v1] + d1[n]
    best = min(v1_first, v2_first)
    # 한 구간만 끊겨도 합은 inf다.
    return -1 if best == inf else best


def read_graph(n: int, m: int) -> list[list[tuple[int, int]]]:
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        line = sys.stdin.readline()
        a, b, c = map(int, line.split())
        graph[a].append((b, c))
        graph[b].append((a, c))
    return graph


def main() -> None:
    n, m = map(int, input().split())
    graph = read_graph(n, m)
    v1, v2 = map(int, input().split())
    print(shortest_via(graph, v1, v2))


if __name__ == "__main__":
    main()
