"""거꾸로, 체로 구한 소수마다 가진 조각으로 만들 수 있는지 본다."""


def solution(numbers: str) -> int:
    limit = 10 ** len(numbers)
    prime = bytearray([1]) * limit
    count = 0
    for n in range(2, limit):
        if prime[n]:
            prime[n::n] = bytes(len(range(n, limit, n)))
            text = str(n)
            count += all(text.count(d) <= numbers.count(d) for d in text)
    return count
