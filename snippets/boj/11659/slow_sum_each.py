"""질의마다 구간을 처음부터 더한다."""

import sys


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    a = list(map(int, read().split()))

    answers = []
    for _ in range(m):
        i, j = map(int, read().split())
        total = 0
        for k in range(i - 1, j):
            total += a[k]
        answers.append(total)
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
