"""마지막 계단을 밟지 않은 점수도 답으로 삼는다."""


def best_total(score: list[int], n: int) -> int:
    dp = [0] * (n + 1)
    dp[1] = score[1]
    if n >= 2:
        dp[2] = score[1] + score[2]
    for i in range(3, n + 1):
        jump = dp[i - 2]
        walk = dp[i - 3] + score[i - 1]
        dp[i] = max(jump, walk) + score[i]
    return max(dp)


def main() -> None:
    n = int(input())
    score = [0] + [int(input()) for _ in range(n)]
    print(best_total(score, n))


if __name__ == "__main__":
    main()
