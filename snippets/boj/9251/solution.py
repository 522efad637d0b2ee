"""LCS: 두 접두사의 마지막 글자를 비교한다."""


def lcs_length(a: str, b: str) -> int:
    n, m = len(a), len(b)
    # 0행과 0열은 빈 접두사의 자리다.
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        above, row = dp[i - 1], dp[i]
        for j in range(1, m + 1):
            if a[i - 1] == b[j - 1]:
                # --8<-- [start:same]
                # 짝지은 둘은 다시 못 쓴다.
                row[j] = above[j - 1] + 1
                # --8<-- [end:same]
            else:
                # --8<-- [start:differ]
                # 적어도 하나는 버려야 한다.
                row[j] = max(above[j], row[j - 1])
                # --8<-- [end:differ]
    return dp[n][m]


def main() -> None:
    a = input().strip()
    b = input().strip()
    print(lcs_length(a, b))


if __name__ == "__main__":
    main()
