"""마지막에 꺼낸 선행 건물만 기다린다."""

import sys
from collections import deque


def finish_times(cost: list[int], rules: list[list[int]]) -> list[int]:
    n = len(cost) - 1
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    indegree = [0] * (n + 1)
    for x, y in rules:
        graph[x].append(y)
        indegree[y] += 1

    start = [0] * (n + 1)
    finish = [0] * (n + 1)
    ready = deque(v for v in range(1, n + 1) if indegree[v] == 0)
    while ready:
        u = ready.popleft()
        finish[u] = start[u] + cost[u]
        for v in graph[u]:
            start[v] = finish[u]
            indegree[v] -= 1
            if indegree[v] == 0:
                ready.append(v)
    return finish


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        _, k = map(int, read().split())
        cost = [0] + list(map(int, read().split()))
        rules = [list(map(int, read().split())) for _ in range(k)]
        w = int(read())
        print(finish_times(cost, rules)[w])


if __name__ == "__main__":
    main()
