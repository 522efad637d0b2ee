"""번호가 작은 노드가 부모라고 여긴다."""

import sys


def find_parents(graph: list[list[int]]) -> list[int]:
    parent = [0] * len(graph)
    stack = [1]
    while stack:
        v = stack.pop()
        for w in graph[v]:
            if w > v:
                parent[w] = v
                stack.append(w)
    return parent


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, read().split())
        graph[a].append(b)
        graph[b].append(a)
    parent = find_parents(graph)
    print("\n".join(map(str, parent[2:])))


if __name__ == "__main__":
    main()
