"""동전마다 몇 개를 쓸지 모두 정해 본다."""


def count(coins: list[int], left: int) -> int:
    coin, *others = coins
    if not others:
        return int(left % coin == 0)
    return sum(count(others, left - paid) for paid in range(0, left + 1, coin))


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(count(sorted(coins, reverse=True), k))


if __name__ == "__main__":
    main()
