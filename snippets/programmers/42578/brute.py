"""옷을 한 벌씩 보며, 그 옷을 더 입을 수 있는 차림을 모두 만든다."""

from __future__ import annotations


def solution(clothes: list[list[str]]) -> int:
    outfits: list[list[str]] = []
    for _, kind in clothes:
        outfits += [[*worn, kind] for worn in outfits if kind not in worn]
        outfits.append([kind])
    return len(outfits)
