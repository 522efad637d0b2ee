"""누적 합의 맨 앞에 0을 두지 않는다."""

import sys


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    a = list(map(int, read().split()))

    p = a[:]
    for i in range(1, n):
        p[i] += p[i - 1]

    answers = []
    for _ in range(m):
        i, j = map(int, read().split())
        answers.append(p[j - 1] - p[i - 2])
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
