"""누적 합의 칸마다 처음부터 더한다."""

import sys


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    a = list(map(int, read().split()))

    p = [0] * (n + 1)
    for i in range(1, n + 1):
        p[i] = sum(a[:i])

    answers = []
    for _ in range(m):
        i, j = map(int, read().split())
        answers.append(p[j] - p[i - 1])
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
