"""오름차순으로 정렬한 뒤 통째로 뒤집는다."""

from __future__ import annotations


def solution(genres: list[str], plays: list[int]) -> list[int]:
    total: dict[str, int] = {}
    songs: dict[str, list[int]] = {}
    for i in range(len(genres)):
        genre = genres[i]
        if genre not in songs:
            total[genre] = 0
            songs[genre] = []
        total[genre] += plays[i]
        songs[genre].append(i)

    order = sorted(total, key=lambda genre: -total[genre])
    answer = []
    for genre in order:
        numbers = songs[genre]
        numbers.sort(key=lambda i: (plays[i], i))
        numbers.reverse()
        answer += numbers[:2]
    return answer
