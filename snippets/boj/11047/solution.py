"""동전 0: 큰 동전부터 낼 수 있는 만큼 낸다."""


def fewest_coins(coins: list[int], k: int) -> int:
    count = 0
    # 입력이 오름차순이므로 뒤에서부터 본다.
    for coin in reversed(coins):
        # --8<-- [start:pay]
        # k보다 큰 동전은 몫이 0이라 그냥 지나간다.
        count += k // coin
        k %= coin
        # --8<-- [end:pay]
    return count


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(fewest_coins(coins, k))


if __name__ == "__main__":
    main()
