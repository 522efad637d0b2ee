"""지형을 왼쪽에 두고 테두리를 한 바퀴 걸어, 양쪽 길 중 짧은 것을 고른다."""

from __future__ import annotations


def solution(
    rectangle: list[list[int]],
    characterX: int,
    characterY: int,
    itemX: int,
    itemY: int,
) -> int:
    def is_land(z: complex) -> bool:
        return any(
            x1 < z.real < x2 and y1 < z.imag < y2
            for x1, y1, x2, y2 in rectangle
        )

    walk = [complex(characterX, characterY)]
    while len(walk) == 1 or walk[-1] != walk[0]:
        here = walk[-1]
        # 방향에 1j를 곱하면 왼쪽으로 90도 돈다.
        [step] = [
            way
            for way in (1, 1j, -1, -1j)
            if is_land(here + way * (0.5 + 0.5j))
            and not is_land(here + way * (0.5 - 0.5j))
        ]
        walk.append(here + step)
    forward = walk.index(complex(itemX, itemY))
    return min(forward, len(walk) - 1 - forward)
