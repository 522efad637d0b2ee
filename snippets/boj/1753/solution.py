"""최단경로: 가까운 정점부터 거리를 확정한다."""

import sys
from heapq import heappop, heappush
from math import inf


# --8<-- [start:dijkstra]
def dijkstra(graph: list[list[tuple[int, int]]], start: int) -> list[float]:
    dist = [inf] * len(graph)
    dist[start] = 0
    # 튜플은 앞부터 비교하므로 거리가 먼저다.
    heap = [(0, start)]
    while heap:
        # --8<-- [start:pop]
        d, u = heappop(heap)
        # 넣은 뒤에 더 짧은 길을 찾은 항목이다.
        if d > dist[u]:
            continue
        # --8<-- [end:pop]
        # --8<-- [start:relax]
        for v, w in graph[u]:
            if d + w < dist[v]:
                dist[v] = d + w
                heappush(heap, (d + w, v))
        # --8<-- [end:relax]
    return dist
    # --8<-- [end:dijkstra]


# --8<-- [start:read_graph]
def read_graph(n: int, m: int) -> list[list[tuple[int, int]]]:
    # graph[u]: u에서 나가는 (도착점, 가중치)
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        line = sys.stdin.readline()
        u, v, w = map(int, line.split())
        graph[u].append((v, w))
    return graph
    # --8<-- [end:read_graph]


def main() -> None:
    n, m = map(int, input().split())
    start = int(input())
    graph = read_graph(n, m)
    for d in dijkstra(graph, start)[1:]:
        print("INF" if d == inf else d)


if __name__ == "__main__":
    main()
