"""연속합: 각 자리에서 끝나는 구간의 최대 합을 저장한다."""


def largest_sum(a: list[int]) -> int:
    n = len(a)
    # dp[i]: a[i]에서 끝나는 구간의 최대 합
    dp = [0] * n
    # --8<-- [start:first]
    dp[0] = a[0]
    # --8<-- [end:first]
    for i in range(1, n):
        # --8<-- [start:cell]
        # 앞 구간에 잇거나, 새로 시작한다.
        dp[i] = max(dp[i - 1] + a[i], a[i])
        # --8<-- [end:cell]
    # --8<-- [start:answer]
    return max(dp)
    # --8<-- [end:answer]


def main() -> None:
    input()  # 길이는 리스트에서 알 수 있다.
    a = list(map(int, input().split()))
    print(largest_sum(a))


if __name__ == "__main__":
    main()
