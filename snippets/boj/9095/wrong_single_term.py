"""수 하나뿐인 식 3을 세지 않는다."""

MAX_N = 10


def count_ways() -> list[int]:
    dp = [0] * (MAX_N + 1)
    dp[1], dp[2], dp[3] = 1, 2, 3
    for x in range(4, MAX_N + 1):
        dp[x] = dp[x - 1] + dp[x - 2] + dp[x - 3]
    return dp


def main() -> None:
    dp = count_ways()
    for _ in range(int(input())):
        n = int(input())
        print(dp[n])


if __name__ == "__main__":
    main()
