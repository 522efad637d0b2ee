"""루트에서 가장 먼 거리를 답으로 삼는다."""

import sys


def distances(graph: list[list[tuple[int, int]]], start: int) -> list[int]:
    dist = [-1] * len(graph)
    dist[start] = 0
    stack = [start]
    while stack:
        v = stack.pop()
        for w, length in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + length
                stack.append(w)
    return dist


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        parent, child, length = map(int, read().split())
        graph[parent].append((child, length))
        graph[child].append((parent, length))
    dist = distances(graph, 1)
    print(max(dist))


if __name__ == "__main__":
    main()
