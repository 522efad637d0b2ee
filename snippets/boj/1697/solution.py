"""숨바꼭질: 수를 정점, 연산을 간선으로 보고 BFS를 한다."""

from collections import deque

# --8<-- [start:prepare]
LIMIT = 100_000


def fewest_moves(n: int, k: int) -> int:
    # 0도 올바른 거리라서 미방문은 -1이다.
    dist = [-1] * (LIMIT + 1)
    # --8<-- [start:begin]
    dist[n] = 0
    queue = deque([n])
    # --8<-- [end:begin]
    # --8<-- [end:prepare]
    # --8<-- [start:search]
    while dist[k] == -1:
        # --8<-- [start:visit]
        x = queue.popleft()
        for y in (x - 1, x + 1, 2 * x):
            # 범위를 먼저 보아야 dist[y]가 안전하다.
            if 0 <= y <= LIMIT and dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
        # --8<-- [end:visit]
    return dist[k]
    # --8<-- [end:search]


def main() -> None:
    n, k = map(int, input().split())
    print(fewest_moves(n, k))


if __name__ == "__main__":
    main()
