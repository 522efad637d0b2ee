"""ACM Craft: 위상 정렬 순서로 건물마다 시작 시각을 정한다."""

import sys
from collections import deque


# --8<-- [start:finish]
def finish_times(cost: list[int], rules: list[list[int]]) -> list[int]:
    n = len(cost) - 1
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    indegree = [0] * (n + 1)
    for x, y in rules:
        graph[x].append(y)
        indegree[y] += 1

    # --8<-- [start:seed]
    start = [0] * (n + 1)
    finish = [0] * (n + 1)
    ready = deque(v for v in range(1, n + 1) if indegree[v] == 0)
    # --8<-- [end:seed]
    while ready:
        # --8<-- [start:build]
        u = ready.popleft()
        finish[u] = start[u] + cost[u]
        for v in graph[u]:
            # 가장 늦게 끝나는 선행 건물을 기다린다.
            start[v] = max(start[v], finish[u])
            indegree[v] -= 1
            if indegree[v] == 0:
                ready.append(v)
        # --8<-- [end:build]
    return finish
    # --8<-- [end:finish]


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        _, k = map(int, read().split())
        # 번호가 1부터라서 0번 칸은 비워 둔다.
        cost = [0] + list(map(int, read().split()))
        rules = [list(map(int, read().split())) for _ in range(k)]
        w = int(read())
        print(finish_times(cost, rules)[w])


if __name__ == "__main__":
    main()
