"""가장 긴 랜선의 길이를 안 되는 길이로 놓고 시작한다."""

import sys


def pieces(cables: list[int], size: int) -> int:
    return sum(c // size for c in cables)


def longest(cables: list[int], n: int) -> int:
    good = 1
    bad = max(cables)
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
