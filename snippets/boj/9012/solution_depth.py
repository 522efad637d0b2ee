"""괄호: 스택 대신 그 높이만 기억한다."""

import sys


# --8<-- [start:is_balanced]
def is_balanced(text: str) -> bool:
    depth = 0
    for char in text:
        # --8<-- [start:move]
        depth += 1 if char == "(" else -1
        # --8<-- [end:move]
        # 빈 스택에서 꺼내려 한 경우다.
        if depth < 0:
            return False
    return depth == 0
    # --8<-- [end:is_balanced]


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        ok = is_balanced(read().strip())
        print("YES" if ok else "NO")


if __name__ == "__main__":
    main()
