"""열을 바닥부터 읽은 문자열로 두고, 지울 글자를 빼서 이어 붙인다."""

from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> int:
    piles = ["".join(row[c] for row in reversed(board)) for c in range(n)]
    for _ in range(m * n // 4):
        gone = set()
        for c in range(n - 1):
            for h in range(m):
                four = piles[c][h : h + 2] + piles[c + 1][h : h + 2]
                if len(four) == 4 and len(set(four)) == 1:
                    gone |= {(c, h), (c, h + 1), (c + 1, h), (c + 1, h + 1)}
        piles = [
            "".join(x for h, x in enumerate(pile) if (c, h) not in gone)
            for c, pile in enumerate(piles)
        ]
    return m * n - sum(map(len, piles))
