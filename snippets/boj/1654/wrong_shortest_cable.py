"""가장 짧은 랜선의 길이까지만 찾는다."""

import sys


def pieces(cables: list[int], size: int) -> int:
    return sum(c // size for c in cables)


def longest(cables: list[int], n: int) -> int:
    good = 1
    bad = min(cables) + 1
    while bad - good > 1:
        mid = (good + bad) // 2
        count = pieces(cables, mid)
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
