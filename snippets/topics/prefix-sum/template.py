"""누적 합: 구간의 합, 합이 정해진 구간의 수, 구간에 더하기."""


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


def main() -> None:
    # 수열, 명령의 수, 명령마다 "i j value"를 받는다.
    a = list(map(int, input().split()))
    p = prefix_sums(a)
    updates = []
    for _ in range(int(input())):
        i, j, value = map(int, input().split())
        print(range_sum(p, i, j))
        updates.append((i, j, value))
    print(*add_ranges(len(a), updates))


if __name__ == "__main__":
    main()
