"""힙이 비었는지 보지 않고 꺼낸다."""

import sys
from heapq import heappop, heappush


def process(commands: list[int]) -> list[int]:
    heap: list[tuple[int, int]] = []
    answers = []
    for x in commands:
        if x != 0:
            heappush(heap, (abs(x), x))
        else:
            answers.append(heappop(heap)[1])
    return answers


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    commands = [int(read()) for _ in range(n)]
    print("\n".join(map(str, process(commands))))


if __name__ == "__main__":
    main()
