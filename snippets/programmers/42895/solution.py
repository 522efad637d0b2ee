"""N으로 표현: N을 쓴 개수마다 만들 수 있는 수의 집합을 구한다."""

from __future__ import annotations


def solution(n: int, number: int) -> int:
    dp: list[set[int]] = [set()]  # 0개로 만들 수 있는 수는 없다.
    repeated = 0
    for count in range(1, 9):
        # --8<-- [start:fill]
        repeated = repeated * 10 + n
        made = {repeated}
        for left in range(1, count):
            for a in dp[left]:
                for b in dp[count - left]:
                    made.add(a + b)
                    made.add(a * b)
                    if a > b:
                        made.add(a - b)
                    if a >= b:
                        made.add(a // b)
        dp.append(made)
        # --8<-- [end:fill]
        if number in made:
            return count
    return -1
