"""이미 넣은 수인지를 스택을 뒤져서 알아낸다."""

import sys


def operations(sequence: list[int]) -> list[str]:
    stack: list[int] = []
    signs: list[str] = []
    next_number = 1
    for target in sequence:
        while target not in stack:
            stack.append(next_number)
            signs.append("+")
            next_number += 1
        if stack[-1] != target:
            return ["NO"]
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
