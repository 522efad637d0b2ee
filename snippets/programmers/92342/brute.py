"""칸마다 0발부터 n발까지 모두 허용하고, 쓴 화살 수별로 최선만 남긴다."""

from __future__ import annotations


def solution(n: int, info: list[int]) -> list[int]:
    # 쓴 화살 수 -> (점수 차, 0점부터 적은 맞힌 수)
    table: dict[int, tuple[int, list[int]]] = {0: (0, [])}
    for score, hers in enumerate(reversed(info)):
        options: dict[int, list[tuple[int, list[int]]]] = {}
        for used, (gap, shots) in table.items():
            for his in range(n - used + 1):
                sign = 1 if his > hers else -1 if hers else 0
                option = gap + sign * score, [*shots, his]
                options.setdefault(used + his, []).append(option)
        table = {used: max(found) for used, found in options.items()}
    gap, shots = table[n]
    return shots[::-1] if gap > 0 else [-1]
