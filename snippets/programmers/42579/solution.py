"""베스트앨범: 장르별로 모은 뒤, 장르와 노래를 따로 정렬한다."""

from __future__ import annotations


def solution(genres: list[str], plays: list[int]) -> list[int]:
    total: dict[str, int] = {}
    songs: dict[str, list[int]] = {}
    for i in range(len(genres)):
        # --8<-- [start:collect]
        genre = genres[i]
        if genre not in songs:
            total[genre] = 0
            songs[genre] = []
        total[genre] += plays[i]
        songs[genre].append(i)
        # --8<-- [end:collect]

    # --8<-- [start:rank]
    order = sorted(total, key=lambda genre: -total[genre])
    # --8<-- [end:rank]
    answer = []
    for genre in order:
        # --8<-- [start:pick]
        numbers = songs[genre]
        numbers.sort(key=lambda i: (-plays[i], i))
        # 한 곡뿐이면 슬라이스도 한 곡만 내준다.
        answer += numbers[:2]
        # --8<-- [end:pick]
    return answer
