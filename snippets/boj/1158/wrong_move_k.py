"""K명을 뒤로 보낸다."""

from collections import deque


def josephus(n: int, k: int) -> list[int]:
    queue = deque(range(1, n + 1))
    order = []
    while queue:
        for _ in range(k):
            queue.append(queue.popleft())
        order.append(queue.popleft())
    return order


def main() -> None:
    n, k = map(int, input().split())
    order = josephus(n, k)
    print("<" + ", ".join(map(str, order)) + ">")


if __name__ == "__main__":
    main()
