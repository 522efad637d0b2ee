"""질의마다 직사각형의 칸을 모두 더한다."""

import sys


def rect_sum(table: list[list[int]], query: list[int]) -> int:
    x1, y1, x2, y2 = query
    total = 0
    for x in range(x1 - 1, x2):
        for y in range(y1 - 1, y2):
            total += table[x][y]
    return total


def read_ints() -> list[int]:
    words = sys.stdin.readline().split()
    return list(map(int, words))


def main() -> None:
    n, m = read_ints()
    table = [read_ints() for _ in range(n)]
    sums = [rect_sum(table, read_ints()) for _ in range(m)]
    print("\n".join(map(str, sums)))


if __name__ == "__main__":
    main()
