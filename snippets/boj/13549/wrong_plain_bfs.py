"""보통의 BFS처럼 처음 닿은 시간을 답으로 삼는다."""

from collections import deque
from math import inf


def least_time(n: int, k: int) -> float:
    limit = max(n, k + 1)
    dist = [inf] * (limit + 1)
    dist[n] = 0
    queue = deque([(0, n)])
    while queue:
        d, x = queue.popleft()
        if d > dist[x]:
            continue
        if x == k:
            break
        for nx, cost in (x - 1, 1), (x + 1, 1), (2 * x, 0):
            if 0 <= nx <= limit and dist[nx] == inf:
                dist[nx] = d + cost
                queue.append((d + cost, nx))
    return dist[k]


def main() -> None:
    n, k = map(int, input().split())
    print(least_time(n, k))


if __name__ == "__main__":
    main()
