"""1로 만들기: 작은 수부터 최소 연산 횟수를 표에 저장한다."""


def fewest_steps(n: int) -> int:
    # dp[x]: x를 1로 만드는 최소 횟수. dp[1]은 0이다.
    dp = [0] * (n + 1)
    for x in range(2, n + 1):
        # --8<-- [start:cell]
        best = dp[x - 1]
        if x % 3 == 0:
            best = min(best, dp[x // 3])
        # 6의 배수는 두 나눗셈을 다 해 본다.
        if x % 2 == 0:
            best = min(best, dp[x // 2])
        dp[x] = best + 1
        # --8<-- [end:cell]
    return dp[n]


def main() -> None:
    print(fewest_steps(int(input())))


if __name__ == "__main__":
    main()
