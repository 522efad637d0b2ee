"""나갈 때마다 요금을 매긴다."""

from __future__ import annotations


def to_minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def charge(fees: list[int], minutes: int) -> int:
    base_time, base_fee, unit_time, unit_fee = fees
    extra = max(0, minutes - base_time)
    units = (extra + unit_time - 1) // unit_time
    return base_fee + units * unit_fee


def solution(fees: list[int], records: list[str]) -> list[int]:
    entered: dict[str, int] = {}
    total: dict[str, int] = {}
    for record in records:
        time, car, action = record.split()
        if action == "IN":
            entered[car] = to_minutes(time)
        else:
            stay = to_minutes(time) - entered.pop(car)
            total[car] = total.get(car, 0) + charge(fees, stay)
    for car, start in entered.items():
        stay = to_minutes("23:59") - start
        total[car] = total.get(car, 0) + charge(fees, stay)
    answer = []
    for car in sorted(total):
        answer.append(total[car])
    return answer
