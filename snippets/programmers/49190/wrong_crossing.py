"""이동을 나누지 않아 대각선의 교차를 놓친다."""

from __future__ import annotations

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]


def solution(arrows: list[int]) -> int:
    r, c = 0, 0
    points = {(r, c)}
    lines: set[tuple[int, int, int]] = set()
    rooms = 0
    for d in arrows:
        for _ in range(1):
            nr, nc = r + DR[d], c + DC[d]
            if (nr, nc) in points and (r, c, d) not in lines:
                rooms += 1
            points.add((nr, nc))
            lines.add((r, c, d))
            lines.add((nr, nc, (d + 4) % 8))
            r, c = nr, nc
    return rooms
