"""그리디: 정렬해서 고르기, 힙에서 고르기, 통하지 않는 예."""

from heapq import heapify, heappop, heappush


# --8<-- [start:waiting]
def total_wait(order: list[int]) -> int:
    clock = total = 0
    for time in order:
        total += clock
        clock += time
    return total


def least_wait(times: list[int]) -> int:
    # 긴 작업이 앞서면 바꾸는 쪽이 이득이다.
    return total_wait(sorted(times))
    # --8<-- [end:waiting]


# --8<-- [start:merge_cost]
def merge_cost(sizes: list[int]) -> int:
    heap = sizes.copy()
    heapify(heap)
    cost = 0
    while len(heap) > 1:
        merged = heappop(heap) + heappop(heap)
        cost += merged
        # 합친 더미도 다음 선택의 후보다.
        heappush(heap, merged)
    return cost
    # --8<-- [end:merge_cost]


# --8<-- [start:pay]
def pay(coins: list[int], amount: int) -> list[int]:
    """큰 동전부터 낸다. 최선이 아닐 수 있다."""
    paid = []
    for coin in sorted(coins, reverse=True):
        count, amount = divmod(amount, coin)
        paid += [coin] * count
    return paid
    # --8<-- [end:pay]


def main() -> None:
    print(total_wait(list(map(int, input().split()))))


if __name__ == "__main__":
    main()
