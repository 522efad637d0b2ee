"""소수 찾기: 만들 수 있는 수를 집합에 모은 뒤 소수를 센다."""


def is_prime(n: int) -> bool:
    if n < 2:
        return False
    d = 2
    while d * d <= n:
        if n % d == 0:
            return False
        d += 1
    return True


def solution(numbers: str) -> int:
    found = set()
    used = [False] * len(numbers)

    # --8<-- [start:extend]
    def extend(value: int) -> None:
        # --8<-- [start:record]
        # 조각을 다 쓰지 않은 수도 후보다.
        found.add(value)
        # --8<-- [end:record]
        for i in range(len(numbers)):
            if used[i]:
                continue
            used[i] = True
            extend(value * 10 + int(numbers[i]))
            used[i] = False
        # --8<-- [end:extend]

    extend(0)
    # --8<-- [start:count]
    count = 0
    for value in found:
        if is_prime(value):
            count += 1
    # --8<-- [end:count]
    return count
