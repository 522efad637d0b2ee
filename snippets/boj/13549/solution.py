"""숨바꼭질 3: 위치를 정점으로 보고 다익스트라로 푼다."""

from heapq import heappop, heappush
from math import inf


# --8<-- [start:search]
def least_time(n: int, k: int) -> float:
    # K를 한 칸 지나쳤다가 돌아올 수 있다.
    limit = max(n, k + 1)
    dist = [inf] * (limit + 1)
    dist[n] = 0
    heap = [(0, n)]
    while heap:
        d, x = heappop(heap)
        if d > dist[x]:
            continue
        # --8<-- [start:arrive]
        # 꺼낼 때 확정되므로 여기서 멈춰도 된다.
        if x == k:
            break
        # --8<-- [end:arrive]
        # --8<-- [start:relax]
        for nx, cost in (x - 1, 1), (x + 1, 1), (2 * x, 0):
            if 0 <= nx <= limit and d + cost < dist[nx]:
                dist[nx] = d + cost
                heappush(heap, (d + cost, nx))
        # --8<-- [end:relax]
    return dist[k]
    # --8<-- [end:search]


def main() -> None:
    n, k = map(int, input().split())
    print(least_time(n, k))


if __name__ == "__main__":
    main()
