"""합이 0에 가장 가까운 쌍이면 어느 것이든 맞다."""

import re


def check(text: str, expected: str, actual: str) -> bool | str:
    words = actual.split()
    if len(words) != 2:
        return f"정수 2개를 출력해야 하는데 값이 {len(words)}개입니다."
    if not all(re.fullmatch("-?[0-9]{1,18}", word) for word in words):
        return "정수가 아니거나 범위를 벗어난 값을 출력했습니다."
    first, second = map(int, words)
    values = set(map(int, text.split()[1:]))
    for value in first, second:
        if value not in values:
            return f"입력에 없는 수({value})를 출력했습니다."
    if first == second:
        return f"같은 수({first})를 두 번 골랐습니다."
    if first > second:
        return "작은 수를 먼저 출력해야 합니다."
    total, best = first + second, sum(map(int, expected.split()))
    if abs(total) > abs(best):
        return f"합이 {total}인데, 0에 더 가까운 합({best})이 있습니다."
    return abs(total) == abs(best) or "기준 답보다 합이 0에 가깝습니다."
