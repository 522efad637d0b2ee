"""리스트를 그대로 출력한다."""

from collections import deque


def josephus(n: int, k: int) -> list[int]:
    queue = deque(range(1, n + 1))
    order = []
    while queue:
        for _ in range(k - 1):
            queue.append(queue.popleft())
        order.append(queue.popleft())
    return order


def main() -> None:
    n, k = map(int, input().split())
    order = josephus(n, k)
    print(order)


if __name__ == "__main__":
    main()
