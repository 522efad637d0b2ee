"""건물마다 자기를 덮는 스킬을 모두 찾아 내구도를 계산한다."""

from __future__ import annotations


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    standing = 0
    for r, row in enumerate(board):
        for c, durability in enumerate(row):
            for kind, top, left, bottom, right, degree in skill:
                if top <= r <= bottom and left <= c <= right:
                    durability += degree if kind == 2 else -degree
            standing += durability >= 1
    return standing
