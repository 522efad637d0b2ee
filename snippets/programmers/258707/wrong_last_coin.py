"""동전이 하나만 남아도 두 장을 산다."""

from __future__ import annotations


def take_pair(first: set[int], second: set[int], target: int) -> bool:
    for card in first:
        if target - card in second:
            first.remove(card)
            second.remove(target - card)
            return True
    return False


def solution(coin: int, cards: list[int]) -> int:
    n = len(cards)
    hand = set(cards[: n // 3])
    drawn: set[int] = set()
    reached = 1
    for i in range(n // 3, n, 2):
        drawn.add(cards[i])
        drawn.add(cards[i + 1])
        if take_pair(hand, hand, n + 1):
            cost = 0
        elif coin >= 1 and take_pair(hand, drawn, n + 1):
            cost = 1
        elif coin >= 1 and take_pair(drawn, drawn, n + 1):
            cost = 2
        else:
            break
        coin -= cost
        reached += 1
    return reached
