"""1씩 빼며 N단계까지 재귀한다."""


def fewest_steps(n: int) -> int:
    dp = [0] * (n + 1)

    def solve(x: int) -> int:
        if x == 1 or dp[x]:
            return dp[x]
        best = solve(x - 1)
        if x % 3 == 0:
            best = min(best, solve(x // 3))
        if x % 2 == 0:
            best = min(best, solve(x // 2))
        dp[x] = best + 1
        return dp[x]

    return solve(n)


def main() -> None:
    print(fewest_steps(int(input())))


if __name__ == "__main__":
    main()
