"""수를 받을 때마다 다시 정렬한다."""

import sys


def medians(nums: list[int]) -> list[int]:
    seen = []
    result = []
    for x in nums:
        seen.append(x)
        seen.sort()
        middle = (len(seen) - 1) // 2
        result.append(seen[middle])
    return result


def main() -> None:
    data = sys.stdin.read().split()
    _, *nums = map(int, data)
    result = medians(nums)
    print("\n".join(map(str, result)))


if __name__ == "__main__":
    main()
