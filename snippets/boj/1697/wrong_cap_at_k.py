"""N과 K보다 큰 수로는 가지 않는다."""

from collections import deque

LIMIT = 100_000


def fewest_moves(n: int, k: int) -> int:
    dist = [-1] * (LIMIT + 1)
    dist[n] = 0
    queue = deque([n])
    while dist[k] == -1:
        # --8<-- [start:visit]
        x = queue.popleft()
        for y in (x - 1, x + 1, 2 * x):
            if 0 <= y <= max(n, k) and dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
        # --8<-- [end:visit]
    return dist[k]


def main() -> None:
    n, k = map(int, input().split())
    print(fewest_moves(n, k))


if __name__ == "__main__":
    main()
