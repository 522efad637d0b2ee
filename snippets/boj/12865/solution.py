"""평범한 배낭: 물건을 하나씩 늘리며 한도별 최대 가치를 저장한다."""


def best_value(items: list[tuple[int, int]], limit: int) -> int:
    n = len(items)
    # dp[i][c]: i번 물건까지 쓰고 한도가 c일 때의 최대 가치
    dp = [[0] * (limit + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        weight, value = items[i - 1]
        above, row = dp[i - 1], dp[i]
        for c in range(limit + 1):
            # --8<-- [start:cell]
            if c < weight:
                # 못 담아도 앞의 물건은 남는다.
                row[c] = above[c]
            else:
                taken = above[c - weight] + value
                # 1,000만 번 지나는 줄이라 느린 max 호출을 피한다.
                row[c] = taken if taken > above[c] else above[c]
            # --8<-- [end:cell]
    return dp[n][limit]


def main() -> None:
    n, limit = map(int, input().split())
    items = []
    for _ in range(n):
        weight, value = map(int, input().split())
        items.append((weight, value))
    print(best_value(items, limit))


if __name__ == "__main__":
    main()
