"""최단 경로를 구하는 세 가지 방법. 정점 번호는 0부터다."""

from __future__ import annotations

# --8<-- [start:types]
from heapq import heappop, heappush
from math import inf


def adjacency(
    n: int, edges: list[tuple[int, int, int]]
) -> list[list[tuple[int, int]]]:
    # edges의 원소는 (출발, 도착, 가중치)다.
    # graph[u]에는 (도착, 가중치)를 담는다.
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for u, v, w in edges:
        graph[u].append((v, w))
    return graph
    # --8<-- [end:types]


# --8<-- [start:dijkstra]
def dijkstra(
    graph: list[list[tuple[int, int]]], start: int
) -> tuple[list[float], list[int]]:
    dist = [inf] * len(graph)
    prev = [-1] * len(graph)
    dist[start] = 0
    heap = [(0, start)]
    while heap:
        d, u = heappop(heap)
        # 넣은 뒤에 더 짧은 길을 찾은 항목이다.
        if d > dist[u]:
            continue
        # --8<-- [start:relax]
        for v, w in graph[u]:
            if d + w < dist[v]:
                dist[v] = d + w
                prev[v] = u
                heappush(heap, (d + w, v))
        # --8<-- [end:relax]
    return dist, prev
    # --8<-- [end:dijkstra]


# --8<-- [start:path_to]
def path_to(prev: list[int], v: int) -> list[int]:
    """v는 도달할 수 있는 정점이어야 한다."""
    path = []
    while v != -1:
        path.append(v)
        v = prev[v]
    return path[::-1]
    # --8<-- [end:path_to]


# --8<-- [start:bellman_ford]
def bellman_ford(
    n: int, edges: list[tuple[int, int, int]], start: int
) -> list[float]:
    dist = [inf] * n
    dist[start] = 0
    for _ in range(n):
        # --8<-- [start:sweep]
        changed = False
        for u, v, w in edges:
            if dist[u] + w < dist[v]:
                dist[v] = dist[u] + w
                changed = True
        # --8<-- [end:sweep]
        if not changed:
            return dist
    # n번째에도 줄었다면 음수 사이클이 있다.
    return []
    # --8<-- [end:bellman_ford]


# --8<-- [start:floyd]
def floyd(n: int, edges: list[tuple[int, int, int]]) -> list[list[float]]:
    dist = [[inf] * n for _ in range(n)]
    for v in range(n):
        dist[v][v] = 0
    for u, v, w in edges:
        dist[u][v] = min(dist[u][v], w)
    # 거쳐 가는 정점 k가 맨 바깥이다.
    for k in range(n):
        for i in range(n):
            for j in range(n):
                via = dist[i][k] + dist[k][j]
                if via < dist[i][j]:
                    dist[i][j] = via
    return dist
    # --8<-- [end:floyd]


def main() -> None:
    n, m = map(int, input().split())
    edges = []
    for _ in range(m):
        u, v, w = map(int, input().split())
        edges.append((u, v, w))
    dist = bellman_ford(n, edges, 0)
    print(dist)
    if dist:
        print(floyd(n, edges)[0])
    if all(w >= 0 for _, _, w in edges):
        dist, prev = dijkstra(adjacency(n, edges), 0)
        print(dist)
        print(path_to(prev, n - 1))


if __name__ == "__main__":
    main()
