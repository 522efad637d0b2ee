"""방의 개수: 새 선으로 이미 지난 점에 닿을 때마다 방이 하나 생긴다."""

from __future__ import annotations

# 위쪽부터 시계 방향이다.
DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]


def solution(arrows: list[int]) -> int:
    r, c = 0, 0
    points = {(r, c)}
    lines: set[tuple[int, int, int]] = set()  # (행, 열, 나가는 방향)
    rooms = 0
    for d in arrows:
        # 두 걸음으로 나누면 대각선의 교차점도 정수 좌표가 된다.
        for _ in range(2):
            # --8<-- [start:step]
            nr, nc = r + DR[d], c + DC[d]
            if (nr, nc) in points and (r, c, d) not in lines:
                rooms += 1
            points.add((nr, nc))
            lines.add((r, c, d))
            lines.add((nr, nc, (d + 4) % 8))
            # --8<-- [end:step]
            r, c = nr, nc
    return rooms
