"""정점 쌍마다 마지막에 읽은 간선만 남긴다."""

import sys


def find(parent: list[int], x: int) -> int:
    root = x
    while parent[root] != root:
        root = parent[root]
    while x != root:
        above = parent[x]
        parent[x] = root
        x = above
    return root


def kruskal(v: int, edges: list[tuple[int, int, int]]) -> int:
    parent = list(range(v + 1))
    total = 0
    ordered = sorted(edges, key=lambda edge: edge[2])
    for a, b, weight in ordered:
        root_a = find(parent, a)
        root_b = find(parent, b)
        if root_a != root_b:
            parent[root_a] = root_b
            total += weight
    return total


def main() -> None:
    read = sys.stdin.readline
    v, e = map(int, read().split())
    edges = {}
    for _ in range(e):
        a, b, weight = map(int, read().split())
        edges[a, b] = (a, b, weight)
    print(kruskal(v, list(edges.values())))


if __name__ == "__main__":
    main()
