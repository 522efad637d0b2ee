"""1, 2, 3 더하기: 마지막에 더한 수로 나누어 센다."""

MAX_N = 10


def count_ways() -> list[int]:
    # dp[x]: 합이 x인 식의 수
    dp = [0] * (MAX_N + 1)
    # --8<-- [start:base]
    dp[1], dp[2], dp[3] = 1, 2, 4
    # --8<-- [end:base]
    for x in range(4, MAX_N + 1):
        # --8<-- [start:cell]
        # 마지막 수가 1, 2, 3인 식을 모은다.
        dp[x] = dp[x - 1] + dp[x - 2] + dp[x - 3]
        # --8<-- [end:cell]
    return dp


def main() -> None:
    # 표는 입력과 상관없으므로 한 번만 만든다.
    dp = count_ways()
    for _ in range(int(input())):
        n = int(input())
        print(dp[n])


if __name__ == "__main__":
    main()
