"""하나를 지울 때마다 맨 앞부터 다시 찾는다."""


def solution(number: str, k: int) -> str:
    for _ in range(k):
        i = 0
        while i + 1 < len(number) and number[i] >= number[i + 1]:
            i += 1
        number = number[:i] + number[i + 1 :]
    return number
