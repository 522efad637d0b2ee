"""거꾸로 도는 반복이 0번 동전 앞에서 끝난다."""


def fewest_coins(coins: list[int], k: int) -> int:
    count = 0
    for i in range(len(coins) - 1, 0, -1):
        coin = coins[i]
        count += k // coin
        k %= coin
    return count


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(fewest_coins(coins, k))


if __name__ == "__main__":
    main()
