"""나눌 수 있으면 무조건 나눈다."""


def fewest_steps(n: int) -> int:
    dp = [0] * (n + 1)
    for x in range(2, n + 1):
        if x % 3 == 0:
            best = dp[x // 3]
        elif x % 2 == 0:
            best = dp[x // 2]
        else:
            best = dp[x - 1]
        dp[x] = best + 1
    return dp[n]


def main() -> None:
    print(fewest_steps(int(input())))


if __name__ == "__main__":
    main()
