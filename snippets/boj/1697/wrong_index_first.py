"""범위를 보기 전에 배열을 읽는다."""

from collections import deque

LIMIT = 100_000


def fewest_moves(n: int, k: int) -> int:
    dist = [-1] * (LIMIT + 1)
    dist[n] = 0
    queue = deque([n])
    while dist[k] == -1:
        x = queue.popleft()
        for y in (x - 1, x + 1, 2 * x):
            if dist[y] == -1 and 0 <= y <= LIMIT:
                dist[y] = dist[x] + 1
                queue.append(y)
    return dist[k]


def main() -> None:
    n, k = map(int, input().split())
    print(fewest_moves(n, k))


if __name__ == "__main__":
    main()
