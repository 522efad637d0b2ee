"""NO를 출력한 뒤에도 계속한다."""

import sys


def operations(sequence: list[int]) -> list[str]:
    stack: list[int] = []
    signs: list[str] = []
    next_number = 1
    possible = True
    for target in sequence:
        while next_number <= target:
            stack.append(next_number)
            signs.append("+")
            next_number += 1
        if stack[-1] != target:
            print("NO")
            possible = False
        stack.pop()
        signs.append("-")
    return signs if possible else []


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    sequence = [int(read()) for _ in range(n)]
    print("\n".join(operations(sequence)))


if __name__ == "__main__":
    main()
