"""배열을 하루의 길이만큼만 만든다."""

from __future__ import annotations

CLEANING = 10
MINUTES = 24 * 60


def to_minutes(time: str) -> int:
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)


def solution(book_time: list[list[str]]) -> int:
    rooms = [0] * MINUTES
    for booking in book_time:
        start = to_minutes(booking[0])
        free = to_minutes(booking[1]) + CLEANING
        rooms[start] += 1
        rooms[free] -= 1
    for t in range(1, MINUTES):
        rooms[t] += rooms[t - 1]
    return max(rooms)
