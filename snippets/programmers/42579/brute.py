"""맵도 정렬도 없이, 남은 노래에서 다음에 실을 것을 매번 찾는다."""

from __future__ import annotations


def solution(genres: list[str], plays: list[int]) -> list[int]:
    def total(song: int) -> int:
        return sum(p for g, p in zip(genres, plays) if g == genres[song])

    left = list(range(len(genres)))
    answer: list[int] = []
    while left:
        genre = genres[max(left, key=total)]
        # max는 값이 같으면 앞의 것, 즉 번호가 작은 노래를 고른다.
        song = max(
            (i for i in left if genres[i] == genre), key=plays.__getitem__
        )
        left.remove(song)
        if [genres[i] for i in answer].count(genre) < 2:
            answer.append(song)
    return answer
