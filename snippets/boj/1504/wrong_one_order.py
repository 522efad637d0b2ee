"""v1을 먼저 지나는 경우만 본다."""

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


def shortest_via(
    graph: list[list[tuple[int, int]]], v1: int, v2: int
) -> float:
    n = len(graph) - 1
    d1 = dijkstra(graph, v1)
    d2 = dijkstra(graph, v2)
    v1_first = d1[1] + d1[v2] + d2[n]
    best = v1_first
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
