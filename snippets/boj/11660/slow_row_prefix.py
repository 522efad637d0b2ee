"""행마다 따로 누적 합을 두고, 질의에 걸친 행을 모두 돈다."""

import sys
from itertools import accumulate


def build_prefix(table: list[list[int]]) -> list[list[int]]:
    return [[0, *accumulate(row)] for row in table]


def rect_sum(p: list[list[int]], query: list[int]) -> int:
    x1, y1, x2, y2 = query
    total = 0
    for row in p[x1 - 1 : x2]:
        total += row[y2] - row[y1 - 1]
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
