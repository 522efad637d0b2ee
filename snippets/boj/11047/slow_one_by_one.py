"""동전을 하나씩 뺀다."""


def fewest_coins(coins: list[int], k: int) -> int:
    count = 0
    for coin in reversed(coins):
        while k >= coin:
            k -= coin
            count += 1
    return count


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(fewest_coins(coins, k))


if __name__ == "__main__":
    main()
