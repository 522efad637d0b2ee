"""합이 정확히 S인 구간만 후보로 삼는다."""

from itertools import accumulate


def shortest(a: list[int], s: int) -> int:
    p = [0, *accumulate(a)]
    best = len(a) + 1
    left = 0
    for right in range(1, len(p)):
        while p[right] - p[left] >= s:
            if p[right] - p[left] == s:
                best = min(best, right - left)
            left += 1
    return best if best <= len(a) else 0


def main() -> None:
    _, s = map(int, input().split())
    a = list(map(int, input().split()))
    print(shortest(a, s))


if __name__ == "__main__":
    main()
