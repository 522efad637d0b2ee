"""줄바꿈 문자를 문자열에 남긴다."""

import sys


def lcs_length(a: str, b: str) -> int:
    n, m = len(a), len(b)
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        above, row = dp[i - 1], dp[i]
        for j in range(1, m + 1):
            if a[i - 1] == b[j - 1]:
                row[j] = above[j - 1] + 1
            else:
                row[j] = max(above[j], row[j - 1])
    return dp[n][m]


def main() -> None:
    a = sys.stdin.readline()
    b = sys.stdin.readline()
    print(lcs_length(a, b))


if __name__ == "__main__":
    main()
