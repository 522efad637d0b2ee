"""숨바꼭질 3: 힙 대신 덱을 쓰는 0-1 BFS."""

from collections import deque
from math import inf


# --8<-- [start:search]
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
            if 0 <= nx <= limit and d + cost < dist[nx]:
                dist[nx] = d + cost
                # 시간이 그대로면 맨 앞, 늘면 맨 뒤다.
                if cost == 0:
                    queue.appendleft((d, nx))
                else:
                    queue.append((d + 1, nx))
    return dist[k]
    # --8<-- [end:search]


def main() -> None:
    n, k = map(int, input().split())
    print(least_time(n, k))


if __name__ == "__main__":
    main()
