"""규칙 그대로, 뽑을 때 사거나 버리는 방법과 낼 짝을 모두 해 본다."""

from __future__ import annotations


def solution(coin: int, cards: list[int]) -> int:
    n = len(cards)
    states = {(coin, frozenset(cards[: n // 3]))}
    deck = cards[n // 3 :]
    played = 0
    while deck:
        a, b, *deck = deck
        bought = {
            (coins - len(kept), held.union(kept))
            for coins, held in states
            for kept in ([], [a], [b], [a, b])
            if len(kept) <= coins
        }
        states = {
            (coins, held - {card, n + 1 - card})
            for coins, held in bought
            for card in held
            if n + 1 - card in held
        }
        if not states:
            break
        played += 1
    return played + 1
