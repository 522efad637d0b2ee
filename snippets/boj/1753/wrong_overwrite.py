"""나중 간선이 앞의 간선을 덮어쓴다."""

import sys
from heapq import heappop, heappush
from math import inf


def dijkstra(graph: list[dict[int, int]], start: int) -> list[float]:
    dist = [inf] * len(graph)
    dist[start] = 0
    heap = [(0, start)]
    while heap:
        d, u = heappop(heap)
        if d > dist[u]:
            continue
        for v, w in graph[u].items():
            if d + w < dist[v]:
                dist[v] = d + w
                heappush(heap, (d + w, v))
    return dist


def read_graph(n: int, m: int) -> list[dict[int, int]]:
    graph: list[dict[int, int]] = [{} for _ in range(n + 1)]
    for _ in range(m):
        line = sys.stdin.readline()
        u, v, w = map(int, line.split())
        graph[u][v] = w
    return graph


def main() -> None:
    n, m = map(int, input().split())
    start = int(input())
    graph = read_graph(n, m)
    for d in dijkstra(graph, start)[1:]:
        print("INF" if d == inf else d)


if __name__ == "__main__":
    main()
