"""배열만 두고 물을 때마다 구간을 모두 더한다."""

import sys


def run(values: list[int], commands: list[list[int]]) -> list[int]:
    sums = []
    for kind, b, c in commands:
        if kind == 1:
            values[b - 1] = c
        else:
            sums.append(sum(values[b - 1 : c]))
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
