"""구간 합 구하기 4: 누적 합 두 개의 차로 답한다."""

import sys


def main() -> None:
    # 질의가 10만 줄이라 input()은 느리다.
    read = sys.stdin.readline
    n, m = map(int, read().split())
    a = list(map(int, read().split()))

    # p[i]: 앞에서부터 i개의 합
    p = [0] * (n + 1)
    # --8<-- [start:build]
    for i in range(1, n + 1):
        p[i] = p[i - 1] + a[i - 1]
    # --8<-- [end:build]

    answers = []
    for _ in range(m):
        # --8<-- [start:query]
        i, j = map(int, read().split())
        # i번째는 남겨야 하므로 그 앞까지만 뺀다.
        answers.append(p[j] - p[i - 1])
        # --8<-- [end:query]
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
