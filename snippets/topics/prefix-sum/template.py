"""누적 합: 구간의 합, 합이 정해진 구간의 수, 구간에 더하기."""

from __future__ import annotations


# --8<-- [start:sums]
def prefix_sums(a: list[int]) -> list[int]:
    # p[i]는 앞에서부터 i개의 합이다.
    p = [0]
    for value in a:
        p.append(p[-1] + value)
    return p


def range_sum(p: list[int], i: int, j: int) -> int:
    # 1부터 세어 i번째부터 j번째까지의 합
    return p[j] - p[i - 1]
    # --8<-- [end:sums]


# --8<-- [start:count]
def count_ranges(a: list[int], s: int) -> int:
    # 앞서 나온 누적 합마다 나온 횟수
    seen: dict[int, int] = {}
    count = 0
    for total in prefix_sums(a):
        # 빈 구간을 세지 않게 먼저 찾는다.
        count += seen.get(total - s, 0)
        seen[total] = seen.get(total, 0) + 1
    return count
    # --8<-- [end:count]


# --8<-- [start:add]
def add_ranges(
    n: int,
    updates: list[tuple[int, int, int]],
) -> list[int]:
    # 1부터 세고, j + 1이 n + 1일 수 있다.
    diff = [0] * (n + 2)
    for i, j, value in updates:
        # --8<-- [start:mark]
        diff[i] += value
        diff[j + 1] -= value
        # --8<-- [end:mark]
    result = []
    total = 0
    for k in range(1, n + 1):
        total += diff[k]
        result.append(total)
    return result
    # --8<-- [end:add]


# --8<-- [start:sweep]
def max_overlap(spans: list[tuple[int, int]]) -> int:
    events = []
    for start, end in spans:
        events.append((start, 1))
        events.append((end, -1))
    # 시각이 같으면 끝(-1)이 시작(1)보다 먼저다.
    events.sort()
    best = active = 0
    for _, change in events:
        active += change
        best = max(best, active)
    return best
    # --8<-- [end:sweep]


# --8<-- [start:rects]
def add_rects(n: int, m: int, rects: list[list[int]]) -> list[list[int]]:
    diff = [[0] * (m + 1) for _ in range(n + 1)]
    for r1, c1, r2, c2, value in rects:
        diff[r1][c1] += value
        diff[r1][c2 + 1] -= value
        diff[r2 + 1][c1] -= value
        diff[r2 + 1][c2 + 1] += value
    for r in range(n):
        for c in range(1, m):
            diff[r][c] += diff[r][c - 1]
    for r in range(1, n):
        for c in range(m):
            diff[r][c] += diff[r - 1][c]
    return [row[:m] for row in diff[:n]]
    # --8<-- [end:rects]


def main() -> None:
    # 수열, 명령의 수, 명령마다 "i j value"를 받는다.
    a = list(map(int, input().split()))
    p = prefix_sums(a)
    updates = []
    for _ in range(int(input())):
        i, j, value = map(int, input().split())
        print(range_sum(p, i, j))
        updates.append((i, j, value))
    print(add_ranges(len(a), updates))
    print(max_overlap([(i, j + 1) for i, j, _ in updates]))
    # 이어서 찾을 합, 표의 크기와 직사각형들을 받는다.
    print(count_ranges(a, int(input())))
    n, m, k = map(int, input().split())
    rects = [list(map(int, input().split())) for _ in range(k)]
    for row in add_rects(n, m, rects):
        print(row)


if __name__ == "__main__":
    main()
