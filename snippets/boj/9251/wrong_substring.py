"""연속한 공통 부분만 센다."""


def lcs_length(a: str, b: str) -> int:
    n, m = len(a), len(b)
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        above, row = dp[i - 1], dp[i]
        for j in range(1, m + 1):
            if a[i - 1] == b[j - 1]:
                row[j] = above[j - 1] + 1
            else:
                row[j] = 0
    return max(map(max, dp))


def main() -> None:
    a = input().strip()
    b = input().strip()
    print(lcs_length(a, b))


if __name__ == "__main__":
    main()
