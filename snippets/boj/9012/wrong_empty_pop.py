"""스택이 비었는지 보지 않고 꺼낸다."""

import sys


def is_balanced(text: str) -> bool:
    stack: list[int] = []
    for i, char in enumerate(text):
        if char == "(":
            stack.append(i)
        else:
            stack.pop()
    return not stack


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        ok = is_balanced(read().strip())
        print("YES" if ok else "NO")


if __name__ == "__main__":
    main()
