"""플로이드: 거쳐도 되는 도시를 하나씩 늘린다."""

import sys
from math import inf


# --8<-- [start:read_costs]
def read_costs(n: int, m: int) -> list[list[float]]:
    dist = [[inf] * (n + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        dist[i][i] = 0
    for _ in range(m):
        line = sys.stdin.readline()
        a, b, c = map(int, line.split())
        # --8<-- [start:direct]
        # 같은 구간의 노선이 여럿일 수 있다.
        dist[a][b] = min(dist[a][b], c)
        # --8<-- [end:direct]
    return dist
    # --8<-- [end:read_costs]


# --8<-- [start:floyd]
def floyd(dist: list[list[float]]) -> None:
    cities = range(1, len(dist))
    # k - 1단계의 표가 다 있어야
    # k단계를 구하므로 k가 맨 바깥이다.
    for k in cities:
        # --8<-- [start:stage]
        for i in cities:
            for j in cities:
                via = dist[i][k] + dist[k][j]
                if via < dist[i][j]:
                    dist[i][j] = via
        # --8<-- [end:stage]
    # --8<-- [end:floyd]


def main() -> None:
    n = int(input())
    m = int(input())
    dist = read_costs(n, m)
    floyd(dist)
    for row in dist[1:]:
        print(*(0 if d == inf else d for d in row[1:]))


if __name__ == "__main__":
    main()
