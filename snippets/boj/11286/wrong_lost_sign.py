"""절댓값만 넣어서 부호를 잃는다."""

import sys
from heapq import heappop, heappush


def process(commands: list[int]) -> list[int]:
    heap: list[int] = []
    answers = []
    for x in commands:
        if x != 0:
            heappush(heap, abs(x))
        elif heap:
            answers.append(heappop(heap))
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
