"""메모이제이션에서 0을 아직 구하지 않았다는 표시로 쓴다."""

import sys


def finish_time(cost: list[int], rules: list[list[int]], w: int) -> int:
    before: list[list[int]] = [[] for _ in cost]
    for x, y in rules:
        before[y].append(x)
    memo = [0] * len(cost)

    def finish(v: int) -> int:
        if memo[v] == 0:
            start = 0
            for u in before[v]:
                start = max(start, finish(u))
            memo[v] = start + cost[v]
        return memo[v]

    return finish(w)


def main() -> None:
    sys.setrecursionlimit(10_000)
    read = sys.stdin.readline
    for _ in range(int(read())):
        _, k = map(int, read().split())
        cost = [0] + list(map(int, read().split()))
        rules = [list(map(int, read().split())) for _ in range(k)]
        w = int(read())
        print(finish_time(cost, rules, w))


if __name__ == "__main__":
    main()
