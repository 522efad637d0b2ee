"""요세푸스 문제: K - 1명을 큐의 뒤로 보내고 다음 사람을 꺼낸다."""

from collections import deque


def josephus(n: int, k: int) -> list[int]:
    # 맨 앞이 다음에 셀 사람이다.
    # --8<-- [start:line]
    queue = deque(range(1, n + 1))
    order = []
    # --8<-- [end:line]
    while queue:
        # 세기만 하고 지나간 사람은 한 바퀴 뒤에 다시 센다.
        # --8<-- [start:skip]
        for _ in range(k - 1):
            queue.append(queue.popleft())
        # --8<-- [end:skip]
        # --8<-- [start:leave]
        order.append(queue.popleft())
        # --8<-- [end:leave]
    return order


def main() -> None:
    n, k = map(int, input().split())
    order = josephus(n, k)
    print("<" + ", ".join(map(str, order)) + ">")


if __name__ == "__main__":
    main()
