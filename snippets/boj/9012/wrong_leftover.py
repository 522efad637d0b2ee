"""스택에 남은 여는 괄호를 확인하지 않는다."""

import sys


def is_balanced(text: str) -> bool:
    stack: list[int] = []
    for i, char in enumerate(text):
        if char == "(":
            stack.append(i)
        elif stack:
            stack.pop()
        else:
            return False
    return True


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        ok = is_balanced(read().strip())
        print("YES" if ok else "NO")


if __name__ == "__main__":
    main()
