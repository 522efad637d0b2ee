"""가장 긴 증가하는 부분 수열: 수마다 바로 앞에 올 수를 고른다."""


def lis_length(a: list[int]) -> int:
    n = len(a)
    # dp[i]: a[i]로 끝나는 것의 최대 길이
    # 앞에 올 수가 없어도 혼자서 길이 1이다.
    dp = [1] * n
    for i in range(n):
        # --8<-- [start:cell]
        for j in range(i):
            if a[j] < a[i]:
                dp[i] = max(dp[i], dp[j] + 1)
        # --8<-- [end:cell]
    # --8<-- [start:answer]
    return max(dp)
    # --8<-- [end:answer]


def main() -> None:
    input()  # 길이는 리스트에서 알 수 있다.
    a = list(map(int, input().split()))
    print(lis_length(a))


if __name__ == "__main__":
    main()
