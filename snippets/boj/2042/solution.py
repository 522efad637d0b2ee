"""구간 합 구하기: 세그먼트 트리를 리프 노드에서부터 올라간다."""

import sys


# --8<-- [start:build]
def build(values: list[int]) -> list[int]:
    size = 1
    while size < len(values):
        size *= 2
    # 남는 칸은 합에 영향이 없는 0이다.
    spare = size - len(values)
    tree = [0] * size + values + [0] * spare
    # 자식의 번호가 더 크므로 거꾸로 채운다.
    for i in range(size - 1, 0, -1):
        tree[i] = tree[2 * i] + tree[2 * i + 1]
    return tree
    # --8<-- [end:build]


# --8<-- [start:leaf]
def leaf(tree: list[int], b: int) -> int:
    # 배열의 뒤쪽 절반이 리프 노드이고, b는 1부터다.
    return len(tree) // 2 + b - 1
    # --8<-- [end:leaf]


# --8<-- [start:assign]
def assign(tree: list[int], b: int, c: int) -> None:
    # --8<-- [start:write]
    i = leaf(tree, b)
    tree[i] = c
    # --8<-- [end:write]
    while i > 1:
        # --8<-- [start:repair]
        i //= 2
        tree[i] = tree[2 * i] + tree[2 * i + 1]
        # --8<-- [end:repair]
    # --8<-- [end:assign]


# --8<-- [start:query]
def query(tree: list[int], b: int, c: int) -> int:
    # --8<-- [start:ends]
    left, right = leaf(tree, b), leaf(tree, c)
    total = 0
    # --8<-- [end:ends]
    while left <= right:
        # 형제가 구간 밖이면 부모를 못 쓴다.
        # --8<-- [start:take]
        if left % 2 == 1:
            total += tree[left]
            left += 1
        if right % 2 == 0:
            total += tree[right]
            right -= 1
        # --8<-- [end:take]
        # --8<-- [start:climb]
        left //= 2
        right //= 2
        # --8<-- [end:climb]
    return total
    # --8<-- [end:query]


def run(values: list[int], commands: list[list[int]]) -> list[int]:
    tree = build(values)
    sums = []
    for kind, b, c in commands:
        if kind == 1:
            assign(tree, b, c)
        else:
            sums.append(query(tree, b, c))
    return sums


def main() -> None:
    read = sys.stdin.readline
    n, m, k = map(int, read().split())
    values = [int(read()) for _ in range(n)]
    lines = [read() for _ in range(m + k)]
    commands = [list(map(int, s.split())) for s in lines]
    print(*run(values, commands), sep="\n")


if __name__ == "__main__":
    main()
