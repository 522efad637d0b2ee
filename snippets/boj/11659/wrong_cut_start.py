"""구간의 첫 수까지 빼 버린다."""

import sys


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    a = list(map(int, read().split()))

    p = [0] * (n + 1)
    for i in range(1, n + 1):
        p[i] = p[i - 1] + a[i - 1]

    answers = []
    for _ in range(m):
        i, j = map(int, read().split())
        answers.append(p[j] - p[i])
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
