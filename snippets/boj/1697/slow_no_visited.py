"""이미 만든 수도 다시 큐에 넣는다."""

from collections import deque

LIMIT = 100_000


def fewest_moves(n: int, k: int) -> int:
    queue = deque([(n, 0)])
    while queue[0][0] != k:
        x, count = queue.popleft()
        for y in (x - 1, x + 1, 2 * x):
            if 0 <= y <= LIMIT:
                queue.append((y, count + 1))
    return queue[0][1]


def main() -> None:
    n, k = map(int, input().split())
    print(fewest_moves(n, k))


if __name__ == "__main__":
    main()
