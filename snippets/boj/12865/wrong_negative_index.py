"""물건이 들어가지 않는 한도에서도 담아 본다."""


def best_value(items: list[tuple[int, int]], limit: int) -> int:
    n = len(items)
    dp = [[0] * (limit + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        weight, value = items[i - 1]
        above, row = dp[i - 1], dp[i]
        for c in range(limit + 1):
            taken = above[c - weight] + value
            row[c] = taken if taken > above[c] else above[c]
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
