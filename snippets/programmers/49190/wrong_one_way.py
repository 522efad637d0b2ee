"""선을 그은 방향으로만 기억한다."""

from __future__ import annotations

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]


def solution(arrows: list[int]) -> int:
    r, c = 0, 0
    points = {(r, c)}
    lines: set[tuple[int, int, int]] = set()
    rooms = 0
    for d in arrows:
        for _ in range(2):
            nr, nc = r + DR[d], c + DC[d]
            if (nr, nc) in points and (r, c, d) not in lines:
                rooms += 1
            points.add((nr, nc))
            lines.add((r, c, d))
            r, c = nr, nc
    return rooms
