"""랜선 자르기: 조각이 N개 이상 나오는 가장 긴 길이를 이분 탐색한다."""

import sys


# --8<-- [start:pieces]
def pieces(cables: list[int], size: int) -> int:
    # 자투리는 이을 수 없어 따로 나눈다.
    return sum(c // size for c in cables)
    # --8<-- [end:pieces]


def longest(cables: list[int], n: int) -> int:
    # 0으로는 나눌 수 없으므로 1부터 찾는다.
    low, high = 1, max(cables)
    answer = 1
    while low <= high:
        # --8<-- [start:middle]
        mid = (low + high) // 2
        # --8<-- [end:middle]
        count = pieces(cables, mid)
        if count >= n:
            # --8<-- [start:enough]
            # 된다. 저장하고 더 긴 쪽을 본다.
            answer = mid
            low = mid + 1
            # --8<-- [end:enough]
        else:
            # --8<-- [start:short]
            high = mid - 1
            # --8<-- [end:short]
    return answer


def main() -> None:
    read = sys.stdin.readline
    k, n = map(int, read().split())
    cables = [int(read()) for _ in range(k)]
    print(longest(cables, n))


if __name__ == "__main__":
    main()
