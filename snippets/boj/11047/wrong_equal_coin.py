"""남은 금액과 값이 같은 동전을 쓰지 않는다."""


def fewest_coins(coins: list[int], k: int) -> int:
    count = 0
    for coin in reversed(coins):
        if coin < k:
            count += k // coin
            k %= coin
    return count


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(fewest_coins(coins, k))


if __name__ == "__main__":
    main()
