"""조각이 정확히 N개이면 탐색을 멈춘다."""

import sys


def pieces(cables: list[int], size: int) -> int:
    return sum(c // size for c in cables)


def longest(cables: list[int], n: int) -> int:
    good = 1
    bad = max(cables) + 1
    while bad - good > 1:
        mid = (good + bad) // 2
        count = pieces(cables, mid)
        if count == n:
            return mid
        if count >= n:
            good = mid
        else:
            bad = mid
    return good


def main() -> None:
    words = sys.stdin.read().split()
    _, n, *cables = map(int, words)
    print(longest(cables, n))


if __name__ == "__main__":
    main()
