"""low에서 꺼낸 수의 부호를 되돌리지 않는다."""

import sys
from heapq import heappush, heappushpop


def medians(nums: list[int]) -> list[int]:
    low: list[int] = []
    high: list[int] = []
    result = []
    for x in nums:
        if len(low) == len(high):
            moved = heappushpop(high, x)
            heappush(low, -moved)
        else:
            moved = heappushpop(low, -x)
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
