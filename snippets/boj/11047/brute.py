"""작은 금액은 표로 모두 따지고, 큰 금액은 1원짜리에서부터 바꿔 올린다."""


def by_table(coins: list[int], k: int) -> int:
    fewest = [0]
    for amount in range(1, k + 1):
        fewest.append(1 + min(fewest[-c] for c in coins if c <= amount))
    return fewest[k]


def by_exchange(coins: list[int], k: int) -> int:
    kept, held = 0, k
    for small, large in zip(coins, coins[1:]):
        held, left = divmod(held, large // small)
        kept += left
    return kept + held


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(by_table(coins, k) if k <= 2000 else by_exchange(coins, k))


if __name__ == "__main__":
    main()
