"""절댓값이 같을 때 양수를 먼저 꺼낸다."""

import sys
from heapq import heappop, heappush


def process(commands: list[int]) -> list[int]:
    heap: list[tuple[int, bool, int]] = []
    answers = []
    for x in commands:
        if x != 0:
            heappush(heap, (abs(x), x < 0, x))
        elif heap:
            answers.append(heappop(heap)[2])
        else:
            answers.append(0)
    return answers


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    commands = [int(read()) for _ in range(n)]
    print("\n".join(map(str, process(commands))))


if __name__ == "__main__":
    main()
