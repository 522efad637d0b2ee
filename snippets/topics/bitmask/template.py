"""비트마스킹: 집합을 정수 하나로 나타낸다."""

from __future__ import annotations


# --8<-- [start:members]
def members(mask: int) -> list[int]:
    bits = range(mask.bit_length())
    return [i for i in bits if (mask >> i) & 1]
    # --8<-- [end:members]


# --8<-- [start:subset_sums]
def subset_sums(values: list[int]) -> list[int]:
    sums = [0] * (1 << len(values))
    for mask in range(1, len(sums)):
        # --8<-- [start:extend]
        top = mask.bit_length() - 1
        # 원소를 빼면 더 작은 수라 이미 구했다.
        rest = mask ^ (1 << top)
        sums[mask] = sums[rest] + values[top]
        # --8<-- [end:extend]
    return sums
    # --8<-- [end:subset_sums]


# --8<-- [start:submasks]
def submasks(mask: int) -> list[int]:
    found = []
    sub = mask
    while sub:
        found.append(sub)
        # --8<-- [start:shrink]
        sub = (sub - 1) & mask
        # --8<-- [end:shrink]
    # 반복은 0에서 멈추니 공집합은 따로 넣는다.
    found.append(0)
    return found
    # --8<-- [end:submasks]


# --8<-- [start:assign]
def assign(cost: list[list[int]]) -> int:
    n = len(cost)
    best = [0] * (1 << n)
    for mask in range(1, 1 << n):
        jobs = members(mask)
        # 일이 k개면 마지막 사람은 k - 1번이다.
        row = cost[len(jobs) - 1]
        best[mask] = 10**9  # 어떤 답보다도 큰 수
        for job in jobs:  # 그가 맡은 일
            rest = best[mask ^ (1 << job)]
            best[mask] = min(best[mask], rest + row[job])
    return best[-1]
    # --8<-- [end:assign]


def main() -> None:
    # 값들, 이진수 마스크, 사람의 수와 비용의 표를 받는다.
    values = list(map(int, input().split()))
    mask = int(input(), 2)
    print(subset_sums(values))
    print(members(mask))
    print(submasks(mask))
    n = int(input())
    print(assign([list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
