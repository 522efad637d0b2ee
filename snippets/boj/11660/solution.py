"""구간 합 구하기 5: 2차원 누적 합의 네 칸으로 답한다."""

import sys


def build_prefix(table: list[list[int]]) -> list[list[int]]:
    n = len(table)
    # 0행과 0열은 빈 직사각형의 합이다.
    p = [[0] * (n + 1) for _ in range(n + 1)]
    for x, row in enumerate(table, 1):
        for y, value in enumerate(row, 1):
            # --8<-- [start:fill]
            both = p[x - 1][y] + p[x][y - 1]
            # 왼쪽 위는 양쪽에 다 들어 있다.
            overlap = p[x - 1][y - 1]
            p[x][y] = both - overlap + value
            # --8<-- [end:fill]
    return p


def rect_sum(p: list[list[int]], query: list[int]) -> int:
    x1, y1, x2, y2 = query
    # --8<-- [start:whole]
    total = p[x2][y2]
    # --8<-- [end:whole]
    # --8<-- [start:above]
    total -= p[x1 - 1][y2]
    # --8<-- [end:above]
    # --8<-- [start:left]
    total -= p[x2][y1 - 1]
    # --8<-- [end:left]
    # --8<-- [start:corner]
    # 왼쪽 위 모퉁이는 두 번 빠졌다.
    total += p[x1 - 1][y1 - 1]
    # --8<-- [end:corner]
    return total


def read_ints() -> list[int]:
    # 질의가 10만 줄이라 input()은 느리다.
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
