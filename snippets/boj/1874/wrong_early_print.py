"""연산을 할 때마다 바로 출력한다."""

import sys


def operations(sequence: list[int]) -> list[str]:
    stack: list[int] = []
    signs: list[str] = []
    next_number = 1
    for target in sequence:
        while next_number <= target:
            stack.append(next_number)
            print("+")
            next_number += 1
        if stack[-1] != target:
            return ["NO"]
        stack.pop()
        print("-")
    return signs


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    sequence = [int(read()) for _ in range(n)]
    print("\n".join(operations(sequence)))


if __name__ == "__main__":
    main()
