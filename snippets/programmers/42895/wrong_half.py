"""왼쪽이 더 길게 나누는 경우를 건너뛴다."""

from __future__ import annotations


def solution(n: int, number: int) -> int:
    dp: list[set[int]] = [set()]  # 0개로 만들 수 있는 수는 없다.
    repeated = 0
    for count in range(1, 9):
        repeated = repeated * 10 + n
        made = {repeated}
        for left in range(1, count // 2 + 1):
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
