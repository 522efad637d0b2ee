"""순서만 다른 식을 하나로 센다."""

MAX_N = 10


def count_ways() -> list[int]:
    dp = [0] * (MAX_N + 1)
    dp[0] = 1
    for last in 1, 2, 3:
        for x in range(last, MAX_N + 1):
            dp[x] += dp[x - last]
    return dp


def main() -> None:
    dp = count_ways()
    for _ in range(int(input())):
        n = int(input())
        print(dp[n])


if __name__ == "__main__":
    main()
