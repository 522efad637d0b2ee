"""답보다 이른 것이 확실한 시각으로 건너뛴 뒤 한 명씩 심사한다."""

from __future__ import annotations

from fractions import Fraction


def solution(n: int, times: list[int]) -> int:
    # 심사하다 만 사람까지 쳐도 n - 1명을 넘지 못하는 시각.
    now = (n - 1) // sum(Fraction(1, time) for time in times)
    done = [now // time for time in times]
    while sum(done) < n:
        now, desk = min(
            ((done[desk] + 1) * time, desk) for desk, time in enumerate(times)
        )
        done[desk] += 1
    return now
