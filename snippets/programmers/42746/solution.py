"""가장 큰 수: 이어 붙였을 때 더 커지는 쪽을 앞에 둔다."""

from __future__ import annotations

from functools import cmp_to_key


def compare(a: str, b: str) -> int:
    # 길이가 같으므로 사전순 비교가 그대로 크기 비교다.
    if a + b > b + a:
        return -1
    if a + b < b + a:
        return 1
    return 0


def solution(numbers: list[int]) -> str:
    # --8<-- [start:words]
    words = [str(number) for number in numbers]
    # --8<-- [end:words]
    # --8<-- [start:sort]
    words.sort(key=cmp_to_key(compare))
    # --8<-- [end:sort]
    # --8<-- [start:join]
    # 맨 앞이 0이면 모두 0이다.
    if words[0] == "0":
        return "0"
    return "".join(words)
    # --8<-- [end:join]
