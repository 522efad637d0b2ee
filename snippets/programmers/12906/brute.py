"""붙어 있는 같은 숫자 둘을 하나로 바꾸기를, 없어질 때까지 반복한다."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    text = "".join(map(str, arr))
    for digit in "0123456789":
        while digit * 2 in text:
            text = text.replace(digit * 2, digit)
    return [int(digit) for digit in text]
