"""N 하나가 답인 경우를 확인하지 않는다."""

from __future__ import annotations


def solution(n: int, number: int) -> int:
    dp: list[set[int]] = [set(), {n}]  # 0개로 만들 수 있는 수는 없다.
    repeated = n
    for count in range(2, 9):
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
        if number in made:
            return count
    return -1
