"""남은 사람이 K명보다 적으면 세기를 멈춘다."""

from collections import deque


def josephus(n: int, k: int) -> list[int]:
    queue = deque(range(1, n + 1))
    order = []
    while len(queue) >= k:
        for _ in range(k - 1):
            queue.append(queue.popleft())
        order.append(queue.popleft())
    return order + list(queue)


def main() -> None:
    n, k = map(int, input().split())
    order = josephus(n, k)
    print("<" + ", ".join(map(str, order)) + ">")


if __name__ == "__main__":
    main()
