"""차마다 하루를 1분씩 보내며, 낸 시간을 다 쓸 때마다 요금을 더 낸다."""

from __future__ import annotations

CLOCK = [f"{h:02}:{m:02}" for h in range(24) for m in range(60)]


def solution(fees: list[int], records: list[str]) -> list[int]:
    answer = []
    for plate in sorted({int(record[6:10]) for record in records}):
        moves = [r[:5] for r in records if int(r[6:10]) == plate]
        inside, left, paid = False, fees[0], fees[1]
        for now in CLOCK[:-1]:
            inside ^= now in moves
            if inside:
                if left == 0:
                    left, paid = fees[2], paid + fees[3]
                left -= 1
        answer.append(paid)
    return answer
