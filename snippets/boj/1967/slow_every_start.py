"""모든 노드에서 탐색을 한 번씩 한다."""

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
    best = 0
    for start in range(1, n + 1):
        best = max(best, max(distances(graph, start)))
    print(best)


if __name__ == "__main__":
    main()
