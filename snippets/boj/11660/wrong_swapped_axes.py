"""x를 열, y를 행으로 읽는다."""

import sys


def build_prefix(table: list[list[int]]) -> list[list[int]]:
    n = len(table)
    p = [[0] * (n + 1) for _ in range(n + 1)]
    for x, row in enumerate(table, 1):
        for y, value in enumerate(row, 1):
            both = p[x - 1][y] + p[x][y - 1]
            overlap = p[x - 1][y - 1]
            p[x][y] = both - overlap + value
    return p


def rect_sum(p: list[list[int]], query: list[int]) -> int:
    y1, x1, y2, x2 = query
    total = p[x2][y2]
    total -= p[x1 - 1][y2]
    total -= p[x2][y1 - 1]
    total += p[x1 - 1][y1 - 1]
    return total


def read_ints() -> list[int]:
    words = sys.stdin.readline().split()
    return list(map(int, words))


def main() -> None:
    n, m = read_ints()
    table = [read_ints() for _ in range(n)]
    p = build_prefix(table)
    sums = [rect_sum(p, read_ints()) for _ in range(m)]
    print("\n".join(map(str, sums)))


if __name__ == "__main__":
    main()
