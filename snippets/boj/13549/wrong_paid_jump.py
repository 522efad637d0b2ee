"""순간이동에도 1초를 센다."""

from heapq import heappop, heappush
from math import inf


def least_time(n: int, k: int) -> float:
    limit = max(n, k + 1)
    dist = [inf] * (limit + 1)
    dist[n] = 0
    heap = [(0, n)]
    while heap:
        d, x = heappop(heap)
        if d > dist[x]:
            continue
        if x == k:
            break
        for nx, cost in (x - 1, 1), (x + 1, 1), (2 * x, 1):
            if 0 <= nx <= limit and d + cost < dist[nx]:
                dist[nx] = d + cost
                heappush(heap, (d + cost, nx))
    return dist[k]


def main() -> None:
    n, k = map(int, input().split())
    print(least_time(n, k))


if __name__ == "__main__":
    main()
