"""비기는 방법도 답으로 삼는다."""

from __future__ import annotations


def solution(n: int, info: list[int]) -> list[int]:
    shots = [0] * 11
    best = [-1]
    best_gap = 0

    def dfs(i: int, left: int, gap: int) -> None:
        nonlocal best, best_gap
        if i == 10:
            shots[10] = left
            if gap < 0 or gap < best_gap:
                return
            if gap > best_gap or shots[::-1] > best[::-1]:
                best = shots[:]
                best_gap = gap
            return
        score = 10 - i
        need = info[i] + 1
        if need <= left:
            shots[i] = need
            dfs(i + 1, left - need, gap + score)
            shots[i] = 0
        lost = score if info[i] > 0 else 0
        dfs(i + 1, left, gap - lost)

    dfs(0, n, 0)
    return best
