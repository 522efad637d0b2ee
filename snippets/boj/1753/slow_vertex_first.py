"""힙을 정점 번호순으로 꺼낸다."""

import sys
from heapq import heappop, heappush
from math import inf


def dijkstra(graph: list[list[tuple[int, int]]], start: int) -> list[float]:
    dist = [inf] * len(graph)
    dist[start] = 0
    heap = [(start, 0)]
    while heap:
        u, d = heappop(heap)
        if d > dist[u]:
            continue
        for v, w in graph[u]:
            if d + w < dist[v]:
                dist[v] = d + w
                heappush(heap, (v, d + w))
    return dist


def read_graph(n: int, m: int) -> list[list[tuple[int, int]]]:
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        line = sys.stdin.readline()
        u, v, w = map(int, line.split())
        graph[u].append((v, w))
    return graph


def main() -> None:
    n, m = map(int, input().split())
    start = int(input())
    graph = read_graph(n, m)
    for d in dijkstra(graph, start)[1:]:
        print("INF" if d == inf else d)


if __name__ == "__main__":
    main()
