"""만든 식에 N을 하나씩만 덧붙인다."""

from __future__ import annotations


def solution(n: int, number: int) -> int:
    dp: list[set[int]] = [set()]  # 0개로 만들 수 있는 수는 없다.
    repeated = 0
    for count in range(1, 9):
        repeated = repeated * 10 + n
        made = {repeated}
        for left in range(1, count):
            if left != 1 and count - left != 1:
                continue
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
