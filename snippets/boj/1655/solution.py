"""가운데를 말해요: 작은 절반과 큰 절반을 힙 둘에 나눠 담는다."""

import sys
from heapq import heappush, heappushpop


# --8<-- [start:medians]
def medians(nums: list[int]) -> list[int]:
    # low는 부호를 뒤집어 담은 최대 힙이다.
    low: list[int] = []
    high: list[int] = []
    result = []
    for x in nums:
        if len(low) == len(high):
            # --8<-- [start:to_low]
            # low가 늘어날 차례: high를 거친다.
            moved = heappushpop(high, x)
            heappush(low, -moved)
            # --8<-- [end:to_low]
        else:
            # --8<-- [start:to_high]
            # high가 늘어날 차례: low를 거친다.
            moved = -heappushpop(low, -x)
            heappush(high, moved)
            # --8<-- [end:to_high]
        result.append(-low[0])
    return result
    # --8<-- [end:medians]


def main() -> None:
    data = sys.stdin.read().split()
    _, *nums = map(int, data)
    result = medians(nums)
    print("\n".join(map(str, result)))


if __name__ == "__main__":
    main()
