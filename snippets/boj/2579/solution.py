"""계단 오르기: 마지막 두 칸 걸음이 어디였는지로 나눈다."""


def best_total(score: list[int], n: int) -> int:
    # dp[i]: i번 계단을 밟고 멈출 때의 최고 점수
    dp = [0] * (n + 1)
    # --8<-- [start:base]
    dp[1] = score[1]
    if n >= 2:
        dp[2] = score[1] + score[2]
    # --8<-- [end:base]
    for i in range(3, n + 1):
        # --8<-- [start:cell]
        # i-1번을 건너뛴다.
        jump = dp[i - 2]
        # i-1번을 밟으려면 i-2번을 건너뛴다.
        walk = dp[i - 3] + score[i - 1]
        dp[i] = max(jump, walk) + score[i]
        # --8<-- [end:cell]
    return dp[n]


def main() -> None:
    n = int(input())
    # 0번은 점수가 없는 바닥이다.
    score = [0] + [int(input()) for _ in range(n)]
    print(best_total(score, n))


if __name__ == "__main__":
    main()
