"""남길 자리를 고르는 방법을 모두 해 본다."""

from itertools import combinations


def solution(number: str, k: int) -> str:
    return "".join(max(combinations(number, len(number) - k)))
