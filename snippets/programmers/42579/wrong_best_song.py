"""합 대신 가장 많이 재생된 곡으로 장르를 비교한다."""

from __future__ import annotations


def solution(genres: list[str], plays: list[int]) -> list[int]:
    total: dict[str, int] = {}
    songs: dict[str, list[int]] = {}
    for i in range(len(genres)):
        genre = genres[i]
        if genre not in songs:
            total[genre] = 0
            songs[genre] = []
        total[genre] = max(total[genre], plays[i])
        songs[genre].append(i)

    order = sorted(total, key=lambda genre: -total[genre])
    answer = []
    for genre in order:
        numbers = songs[genre]
        numbers.sort(key=lambda i: (-plays[i], i))
        answer += numbers[:2]
    return answer
