"""코딩 테스트에서 되풀이해 쓰는 입출력, 재귀, 큐."""

# --8<-- [start:lines]
import sys
from collections import deque
from collections.abc import Iterator


def read_ints() -> list[int]:
    line = sys.stdin.readline()
    return list(map(int, line.split()))


def read_text() -> str:
    # input()과 달리 줄바꿈 문자가 딸려 온다.
    return sys.stdin.readline().rstrip("\r\n")
    # --8<-- [end:lines]


# --8<-- [start:tokens]
def read_all() -> Iterator[int]:
    return map(int, sys.stdin.read().split())
    # --8<-- [end:tokens]


# --8<-- [start:output]
def print_lines(answers: list[int]) -> None:
    print("\n".join(map(str, answers)))
    # --8<-- [end:output]


# --8<-- [start:recursive]
def count(below: list[list[int]], v: int) -> int:
    total = 1
    for w in below[v]:
        total += count(below, w)
    return total
    # --8<-- [end:recursive]


# --8<-- [start:iterative]
def count_by_stack(below: list[list[int]], v: int) -> int:
    total = 0
    # 호출하는 대신 할 일을 리스트에 쌓는다.
    stack = [v]
    while stack:
        total += 1
        stack.extend(below[stack.pop()])
    return total
    # --8<-- [end:iterative]


# --8<-- [start:drain]
def drain_list(items: list[int]) -> list[int]:
    queue, order = list(items), []
    while queue:
        # --8<-- [start:pop]
        order.append(queue.pop(0))  # 느리다.
        # --8<-- [end:pop]
    return order


def drain_deque(items: list[int]) -> list[int]:
    queue, order = deque(items), []
    while queue:
        # --8<-- [start:popleft]
        order.append(queue.popleft())
        # --8<-- [end:popleft]
    return order
    # --8<-- [end:drain]


def main() -> None:
    items = read_ints()
    print_lines(drain_list(items))
    print_lines(drain_deque(items))


if __name__ == "__main__":
    main()
