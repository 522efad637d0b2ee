"""꺼낼 때마다 리스트를 전부 순회한다."""

import sys


def process(commands: list[int]) -> list[int]:
    heap: list[tuple[int, int]] = []
    answers = []
    for x in commands:
        if x != 0:
            heap.append((abs(x), x))
        elif heap:
            least = min(heap)
            heap.remove(least)
            answers.append(least[1])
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
