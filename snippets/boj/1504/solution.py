"""특정한 최단 경로: 세 구간의 최단 거리를 더한다."""

import sys
from heapq import heappop, heappush
from math import inf


def dijkstra(graph: list[list[tuple[int, int]]], start: int) -> list[float]:
    dist = [inf] * len(graph)
    dist[start] = 0
    heap = [(0, start)]
    while heap:
        d, u = heappop(heap)
        if d > dist[u]:
            continue
        for v, w in graph[u]:
            if d + w < dist[v]:
                dist[v] = d + w
                heappush(heap, (d + w, v))
    return dist


# --8<-- [start:shortest_via]
def shortest_via(
    graph: list[list[tuple[int, int]]], v1: int, v2: int
) -> float:
    n = len(graph) - 1
    # 양방향이라 v1까지의 거리는
    # v1에서 잰 거리와 같다.
    d1 = dijkstra(graph, v1)
    d2 = dijkstra(graph, v2)
    # --8<-- [start:v1_first]
    v1_first = d1[1] + d1[v2] + d2[n]
    # --8<-- [end:v1_first]
    # --8<-- [start:v2_first]
    v2_first = d2[1] + d2[v1] + d1[n]
    # --8<-- [end:v2_first]
    best = min(v1_first, v2_first)
    # 한 구간만 끊겨도 합은 inf다.
    return -1 if best == inf else best
    # --8<-- [end:shortest_via]


# --8<-- [start:read_graph]
def read_graph(n: int, m: int) -> list[list[tuple[int, int]]]:
    # graph[u]: u에서 나가는 (도착점, 가중치)
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        line = sys.stdin.readline()
        a, b, c = map(int, line.split())
        graph[a].append((b, c))
        graph[b].append((a, c))
    return graph
    # --8<-- [end:read_graph]


def main() -> None:
    n, m = map(int, input().split())
    graph = read_graph(n, m)
    v1, v2 = map(int, input().split())
    print(shortest_via(graph, v1, v2))


if __name__ == "__main__":
    main()
