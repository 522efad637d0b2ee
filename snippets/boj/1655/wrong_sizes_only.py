"""두 힙의 크기만 맞추고 대소 관계는 지키지 않는다."""

import sys
from heapq import heappush


def medians(nums: list[int]) -> list[int]:
    low: list[int] = []
    high: list[int] = []
    result = []
    for x in nums:
        if len(low) == len(high):
            moved = x
            heappush(low, -moved)
        else:
            moved = x
            heappush(high, moved)
        result.append(-low[0])
    return result


def main() -> None:
    data = sys.stdin.read().split()
    _, *nums = map(int, data)
    result = medians(nums)
    print("\n".join(map(str, result)))


if __name__ == "__main__":
    main()
