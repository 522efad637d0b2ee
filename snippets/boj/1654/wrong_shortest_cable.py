"""가장 짧은 랜선의 길이까지만 찾는다."""

import sys


def pieces(cables: list[int], size: int) -> int:
    return sum(c // size for c in cables)


def longest(cables: list[int], n: int) -> int:
    low, high = 1, min(cables)
    answer = 1
    while low <= high:
        mid = (low + high) // 2
        count = pieces(cables, mid)
        if count >= n:
            answer = mid
            low = mid + 1
        else:
            high = mid - 1
    return answer


def main() -> None:
    read = sys.stdin.readline
    k, n = map(int, read().split())
    cables = [int(read()) for _ in range(k)]
    print(longest(cables, n))


if __name__ == "__main__":
    main()
