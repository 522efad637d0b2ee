"""호텔 대실: 분마다 쓰는 방의 수를 차분 배열로 구한다."""

from __future__ import annotations

CLEANING = 10
# 23:59에 끝난 방의 청소는 자정을 넘긴다.
MINUTES = 24 * 60 + CLEANING


def to_minutes(time: str) -> int:
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)


def solution(book_time: list[list[str]]) -> int:
    rooms = [0] * MINUTES
    for booking in book_time:
        # --8<-- [start:mark]
        start = to_minutes(booking[0])
        free = to_minutes(booking[1]) + CLEANING
        rooms[start] += 1
        rooms[free] -= 1
        # --8<-- [end:mark]
    # --8<-- [start:accumulate]
    for t in range(1, MINUTES):
        rooms[t] += rooms[t - 1]
    # --8<-- [end:accumulate]
    return max(rooms)
