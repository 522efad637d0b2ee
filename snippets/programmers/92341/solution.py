"""주차 요금 계산: 차마다 하루의 주차 시간을 모은 뒤 요금을 한 번 매긴다."""

from __future__ import annotations


def to_minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def charge(fees: list[int], minutes: int) -> int:
    base_time, base_fee, unit_time, unit_fee = fees
    extra = max(0, minutes - base_time)
    # 단위 시간에서 1분이라도 넘으면 한 단위를 더 낸다(올림).
    units = (extra + unit_time - 1) // unit_time
    return base_fee + units * unit_fee


def solution(fees: list[int], records: list[str]) -> list[int]:
    entered: dict[str, int] = {}
    total: dict[str, int] = {}
    for record in records:
        # --8<-- [start:record]
        time, car, action = record.split()
        if action == "IN":
            entered[car] = to_minutes(time)
        else:
            # pop은 값을 꺼내면서 키를 지운다.
            stay = to_minutes(time) - entered.pop(car)
            total[car] = total.get(car, 0) + stay
        # --8<-- [end:record]
    for car, start in entered.items():
        # --8<-- [start:close]
        # 아직 남아 있는 차는 23:59에 나간 것으로 친다.
        stay = to_minutes("23:59") - start
        total[car] = total.get(car, 0) + stay
        # --8<-- [end:close]
    answer = []
    for car in sorted(total):
        # --8<-- [start:bill]
        answer.append(charge(fees, total[car]))
        # --8<-- [end:bill]
    return answer
