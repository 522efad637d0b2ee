"""그림을 네 배로 키워 픽셀로 칠하고, 빈 픽셀의 덩어리를 센다."""

from __future__ import annotations

# 대각선 둘로 나뉜 삼각형 안에도 픽셀이 남는 배율이다.
SCALE = 4


def solution(arrows: list[int]) -> int:
    x = y = 0
    ink = {(x, y)}
    for arrow in arrows:
        for _ in range(SCALE):
            x += (arrow in (1, 2, 3)) - (arrow in (5, 6, 7))
            y += (arrow in (7, 0, 1)) - (arrow in (3, 4, 5))
            ink.add((x, y))
    xs, ys = zip(*ink)
    blank = {
        (x, y)
        for x in range(min(xs) - 1, max(xs) + 2)
        for y in range(min(ys) - 1, max(ys) + 2)
    } - ink
    regions = 0
    while blank:
        regions += 1
        stack = [blank.pop()]
        while stack:
            x, y = stack.pop()
            for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if near in blank:
                    blank.remove(near)
                    stack.append(near)
    return regions - 1  # 바깥은 방이 아니다.
