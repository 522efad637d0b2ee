"""맨 위의 수를 확인하지 않고 꺼낸다."""

import sys


def operations(sequence: list[int]) -> list[str]:
    stack: list[int] = []
    signs: list[str] = []
    next_number = 1
    for target in sequence:
        while next_number <= target:
            stack.append(next_number)
            signs.append("+")
            next_number += 1
        stack.pop()
        signs.append("-")
    return signs


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    sequence = [int(read()) for _ in range(n)]
    print("\n".join(operations(sequence)))


if __name__ == "__main__":
    main()
