"""right를 옮길 때마다 left를 한 칸만 옮긴다."""

from itertools import accumulate


def shortest(a: list[int], s: int) -> int:
    p = [0, *accumulate(a)]
    best = len(a) + 1
    left = 0
    for right in range(1, len(p)):
        if p[right] - p[left] >= s:
            best = min(best, right - left)
            left += 1
    return best if best <= len(a) else 0


def main() -> None:
    _, s = map(int, input().split())
    a = list(map(int, input().split()))
    print(shortest(a, s))


if __name__ == "__main__":
    main()
