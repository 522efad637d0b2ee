"""노드가 하나 남았을 때 더하지 않고 끝낸다."""

import sys


def build(values: list[int]) -> list[int]:
    size = 1
    while size < len(values):
        size *= 2
    spare = size - len(values)
    tree = [0] * size + values + [0] * spare
    for i in range(size - 1, 0, -1):
        tree[i] = tree[2 * i] + tree[2 * i + 1]
    return tree


def leaf(tree: list[int], b: int) -> int:
    return len(tree) // 2 + b - 1


def assign(tree: list[int], b: int, c: int) -> None:
    i = leaf(tree, b)
    tree[i] = c
    while i > 1:
        i //= 2
        tree[i] = tree[2 * i] + tree[2 * i + 1]


def query(tree: list[int], b: int, c: int) -> int:
    left, right = leaf(tree, b), leaf(tree, c)
    total = 0
    while left < right:
        if left % 2 == 1:
            total += tree[left]
            left += 1
        if right % 2 == 0:
            total += tree[right]
            right -= 1
        left //= 2
        right //= 2
    return total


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
