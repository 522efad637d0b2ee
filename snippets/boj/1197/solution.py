"""최소 스패닝 트리: 사이클을 피하며 가벼운 간선부터 고른다."""

import sys


# --8<-- [start:find]
def find(parent: list[int], x: int) -> int:
    root = x
    while parent[root] != root:
        root = parent[root]
    # 같은 길을 또 걷지 않게 루트에 바로 단다.
    while x != root:
        above = parent[x]
        parent[x] = root
        x = above
    return root
    # --8<-- [end:find]


# --8<-- [start:kruskal]
def kruskal(v: int, edges: list[tuple[int, int, int]]) -> int:
    parent = list(range(v + 1))
    total = 0
    # --8<-- [start:sort]
    ordered = sorted(edges, key=lambda edge: edge[2])
    # --8<-- [end:sort]
    for a, b, weight in ordered:
        # --8<-- [start:consider]
        root_a = find(parent, a)
        root_b = find(parent, b)
        # 루트가 같으면 이미 길이 있다.
        if root_a != root_b:
            parent[root_a] = root_b
            total += weight
        # --8<-- [end:consider]
    return total
    # --8<-- [end:kruskal]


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
