"""맨 앞 사람을 혼자 태우거나 누구와든 짝짓는 경우를 다 해 본다."""

from __future__ import annotations

from functools import lru_cache


def solution(people: list[int], limit: int) -> int:
    @lru_cache(None)
    def fewest(waiting: tuple[int, ...]) -> int:
        if not waiting:
            return 0
        first, rest = waiting[0], waiting[1:]
        best = fewest(rest)
        for i, weight in enumerate(rest):
            if first + weight <= limit:
                best = min(best, fewest(rest[:i] + rest[i + 1 :]))
        return 1 + best

    return fewest(tuple(people))
