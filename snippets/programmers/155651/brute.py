"""손님을 오는 순서대로 빈방에 들이고, 빈방이 없으면 방을 늘린다."""

from __future__ import annotations

from datetime import timedelta


def since_midnight(time: str) -> timedelta:
    return timedelta(hours=int(time[:2]), minutes=int(time[3:]))


def solution(book_time: list[list[str]]) -> int:
    left_at: list[timedelta] = []  # 방마다 마지막 손님이 나간 시각
    for start, end in sorted(book_time):
        for room, left in enumerate(left_at):
            if since_midnight(start) - left >= timedelta(minutes=10):
                left_at[room] = since_midnight(end)
                break
        else:
            left_at.append(since_midnight(end))
    return len(left_at)
