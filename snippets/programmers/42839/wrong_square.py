"""제곱근 바로 앞까지만 나눠 본다."""


def is_prime(n: int) -> bool:
    if n < 2:
        return False
    d = 2
    while d * d < n:
        if n % d == 0:
            return False
        d += 1
    return True


def solution(numbers: str) -> int:
    found = set()
    used = [False] * len(numbers)

    def extend(value: int) -> None:
        found.add(value)
        for i in range(len(numbers)):
            if used[i]:
                continue
            used[i] = True
            extend(value * 10 + int(numbers[i]))
            used[i] = False

    extend(0)
    count = 0
    for value in found:
        if is_prime(value):
            count += 1
    return count
