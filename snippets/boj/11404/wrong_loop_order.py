"""거쳐 가는 도시를 맨 안쪽에서 고른다."""

import sys
from math import inf


def read_costs(n: int, m: int) -> list[list[float]]:
    dist = [[inf] * (n + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        dist[i][i] = 0
    for _ in range(m):
        line = sys.stdin.readline()
        a, b, c = map(int, line.split())
        dist[a][b] = min(dist[a][b], c)
    return dist


def floyd(dist: list[list[float]]) -> None:
    cities = range(1, len(dist))
    for i in cities:
        for j in cities:
            for k in cities:
                via = dist[i][k] + dist[k][j]
                if via < dist[i][j]:
                    dist[i][j] = via


def main() -> None:
    n = int(input())
    m = int(input())
    dist = read_costs(n, m)
    floyd(dist)
    for row in dist[1:]:
        print(*(0 if d == inf else d for d in row[1:]))


if __name__ == "__main__":
    main()
