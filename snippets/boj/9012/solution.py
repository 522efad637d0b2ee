"""괄호: 짝을 기다리는 여는 괄호를 스택에 쌓는다."""

import sys


# --8<-- [start:is_balanced]
def is_balanced(text: str) -> bool:
    # 아직 닫히지 않은 (의 위치
    stack: list[int] = []
    for i, char in enumerate(text):
        if char == "(":
            # --8<-- [start:open]
            stack.append(i)
            # --8<-- [end:open]
        elif stack:
            # 나중에 연 것부터 닫힌다.
            # --8<-- [start:close]
            stack.pop()
            # --8<-- [end:close]
        else:
            # 뒤에 오는 (는 짝이 못 된다.
            # --8<-- [start:unmatched]
            return False
            # --8<-- [end:unmatched]
    # --8<-- [start:finish]
    return not stack
    # --8<-- [end:finish]
    # --8<-- [end:is_balanced]


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        ok = is_balanced(read().strip())
        print("YES" if ok else "NO")


if __name__ == "__main__":
    main()
