"""분리 집합: 경로 압축과 크기에 따른 합치기."""


# --8<-- [start:sets]
class DisjointSets:
    def __init__(self, n: int) -> None:
        self.parent = list(range(n))
        self.size = [1] * n  # 루트에서만 맞다.
        self.count = n  # 집합의 수

    def find(self, x: int) -> int:
        parent = self.parent
        root = x
        while parent[root] != root:
            root = parent[root]
        while x != root:
            above = parent[x]
            parent[x] = root
            x = above
        return root

    def union(self, a: int, b: int) -> bool:
        """이미 같은 집합이었으면 False."""
        big, small = self.find(a), self.find(b)
        if big == small:
            return False
        # 깊어지는 원소가 적은 쪽을 아래에 둔다.
        if self.size[big] < self.size[small]:
            big, small = small, big
        self.parent[small] = big
        self.size[big] += self.size[small]
        self.count -= 1
        return True
        # --8<-- [end:sets]


# --8<-- [start:kruskal]
def kruskal(
    n: int,
    edges: list[tuple[int, int, int]],
) -> int | None:
    """간선은 (가중치, a, b). 못 이으면 None."""
    sets = DisjointSets(n)
    total = 0
    for weight, a, b in sorted(edges):
        if sets.union(a, b):
            total += weight
    return total if sets.count == 1 else None
    # --8<-- [end:kruskal]


def main() -> None:
    n, m = map(int, input().split())
    sets = DisjointSets(n)
    for _ in range(m):
        a, b = map(int, input().split())
        sets.union(a, b)
    print(sets.count)


if __name__ == "__main__":
    main()
