"""그리디: 정렬해서 고르기, 매번 다시 고르기, 통하지 않는 예."""

from __future__ import annotations


# --8<-- [start:waiting]
def total_wait(order: list[int]) -> int:
    clock = total = 0
    for time in order:
        # 앞의 작업이 모두 끝날 때까지 기다린다.
        total += clock
        clock += time
    return total


def least_wait(times: list[int]) -> int:
    # 긴 작업이 앞서면 바꾸는 쪽이 이득이다.
    return total_wait(sorted(times))
    # --8<-- [end:waiting]


# --8<-- [start:merge_cost]
def merge_cost(sizes: list[int]) -> int:
    piles = sizes.copy()
    cost = 0
    while len(piles) > 1:
        # 가장 작은 둘을 맨 뒤로 보내 꺼낸다.
        piles.sort(reverse=True)
        merged = piles.pop() + piles.pop()
        cost += merged
        # 합친 더미도 다음 선택의 후보다.
        piles.append(merged)
    return cost
    # --8<-- [end:merge_cost]


# --8<-- [start:pay]
def pay(coins: list[int], amount: int) -> list[int]:
    """큰 동전부터 낸다. 최선이 아닐 수 있다."""
    paid = []
    for coin in sorted(coins, reverse=True):
        paid += [coin] * (amount // coin)
        amount %= coin
    return paid
    # --8<-- [end:pay]


# --8<-- [start:compare]
def fewest(coins: list[int], amount: int) -> int:
    best = amount  # 모두 1원짜리로 낼 때
    for coin in coins:
        if coin <= amount:
            best = min(best, fewest(coins, amount - coin) + 1)
    return best


def first_failure(coins: list[int], limit: int) -> int:
    for amount in range(1, limit + 1):
        if len(pay(coins, amount)) > fewest(coins, amount):
            return amount
    return -1  # limit까지는 반례가 없다.
    # --8<-- [end:compare]


def main() -> None:
    # 작업 시간, 동전, 금액을 한 줄씩 받는다.
    times = list(map(int, input().split()))
    coins = list(map(int, input().split()))
    amount = int(input())
    print(total_wait(times), least_wait(times), merge_cost(times))
    print(pay(coins, amount))
    print(first_failure(coins, amount))


if __name__ == "__main__":
    main()
