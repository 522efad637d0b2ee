"""완전 탐색: 후보를 빠짐없이 만들어 하나씩 확인한다."""

from __future__ import annotations

from itertools import permutations, product


# --8<-- [start:count_pairs]
def count_pairs(prices: list[int], money: int) -> int:
    """값의 합이 money인 두 물건을 고르는 방법의 수."""
    count = 0
    for i in range(len(prices)):
        # j > i이면 같은 쌍을 두 번 세지 않는다.
        for j in range(i + 1, len(prices)):
            # --8<-- [start:check]
            if prices[i] + prices[j] == money:
                count += 1
            # --8<-- [end:check]
    return count
    # --8<-- [end:count_pairs]


# --8<-- [start:shortest_walk]
def shortest_walk(houses: list[int]) -> int:
    """0에서 출발해 모든 집에 들르는 가장 짧은 거리."""
    best = 10**18  # 어떤 답보다도 큰 수
    for order in permutations(houses):
        # 후보마다 처음부터 다시 잰다.
        here, walked = 0, 0
        for house in order:
            walked += abs(house - here)
            here = house
        # --8<-- [start:keep]
        best = min(best, walked)
        # --8<-- [end:keep]
    return best
    # --8<-- [end:shortest_walk]


# --8<-- [start:fairest_split]
def fairest_split(weights: list[int]) -> int:
    """짐을 두 가방에 나눌 때 무게 차이의 최솟값."""
    best = sum(weights)
    for sides in product([0, 1], repeat=len(weights)):
        bags = [0, 0]
        for weight, side in zip(weights, sides):
            bags[side] += weight
        best = min(best, abs(bags[0] - bags[1]))
    return best
    # --8<-- [end:fairest_split]


if __name__ == "__main__":
    money, *prices = map(int, input().split())
    print(count_pairs(prices, money))
    print(shortest_walk(list(map(int, input().split()))))
    print(fairest_split(list(map(int, input().split()))))
