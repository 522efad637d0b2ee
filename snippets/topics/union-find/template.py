"""분리 집합: 경로 압축과 크기에 따른 합치기."""

from __future__ import annotations


# --8<-- [start:find]
def find(parent: list[int], x: int) -> int:
    root = x
    while parent[root] != root:
        root = parent[root]
    # 경로 압축: 지나온 원소를 루트에 바로 단다.
    while x != root:
        above = parent[x]
        parent[x] = root
        x = above
    return root
    # --8<-- [end:find]


# --8<-- [start:union]
def union(parent: list[int], size: list[int], a: int, b: int) -> bool:
    """이미 같은 집합이었으면 False."""
    # --8<-- [start:roots]
    big = find(parent, a)
    small = find(parent, b)
    if big == small:
        return False
    # --8<-- [end:roots]
    # --8<-- [start:link]
    # 원소가 적은 쪽을 아래에 둔다.
    if size[big] < size[small]:
        big, small = small, big
    parent[small] = big
    size[big] += size[small]
    # --8<-- [end:link]
    return True
    # --8<-- [end:union]


# --8<-- [start:kruskal]
def kruskal(n: int, edges: list[tuple[int, int, int]]) -> int:
    """간선은 (가중치, a, b)이고 그래프는 연결되어 있다."""
    parent, size = list(range(n)), [1] * n
    total = 0
    for weight, a, b in sorted(edges):
        if union(parent, size, a, b):
            total += weight
    return total
    # --8<-- [end:kruskal]


def main() -> None:
    # 원소의 수와 합칠 쌍들을 받는다.
    n, m = map(int, input().split())
    parent, size = list(range(n)), [1] * n
    count = n  # 집합의 수
    for _ in range(m):
        a, b = map(int, input().split())
        if union(parent, size, a, b):
            count -= 1
    print(count, size[find(parent, 0)])
    # 이어서 연결된 그래프를 받아 최소 스패닝 트리를 구한다.
    n, m = map(int, input().split())
    edges = []
    for _ in range(m):
        weight, a, b = map(int, input().split())
        edges.append((weight, a, b))
    print(kruskal(n, edges))


if __name__ == "__main__":
    main()
