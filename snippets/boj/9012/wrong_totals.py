"""두 괄호의 개수만 비교한다."""

import sys


def is_balanced(text: str) -> bool:
    return text.count("(") == text.count(")")


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        ok = is_balanced(read().strip())
        print("YES" if ok else "NO")


if __name__ == "__main__":
    main()
