"""사이클을 확인하지 않고 가장 가벼운 V - 1개를 고른다."""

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
    for a, b, weight in ordered[: v - 1]:
        root_a = find(parent, a)
        root_b = find(parent, b)
        if root_a != root_b:
            parent[root_a] = root_b
        total += weight
    return total


def main() -> None:
    read = sys.stdin.readline
    v, e = map(int, read().split())
    edges = []
    for _ in range(e):
        a, b, weight = map(int, read().split())
        edges.append((a, b, weight))
    print(kruskal(v, edges))


if __name__ == "__main__":
    main()
