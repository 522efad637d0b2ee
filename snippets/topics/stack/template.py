"""스택: 지우기, 짝 맞추기, 단조 스택."""

from __future__ import annotations


# --8<-- [start:typed]
def typed(keys: str) -> str:
    """<가 백스페이스일 때 화면에 남는 글."""
    stack: list[str] = []
    for key in keys:
        # --8<-- [start:press]
        if key != "<":
            stack.append(key)
        elif stack:
            stack.pop()
        # --8<-- [end:press]
    return "".join(stack)
    # --8<-- [end:typed]


# --8<-- [start:is_nested]
CLOSER = {"(": ")", "[": "]", "{": "}"}


def is_nested(text: str) -> bool:
    # 앞으로 나와야 할 닫는 괄호
    stack: list[str] = []
    for char in text:
        # --8<-- [start:read]
        if char in CLOSER:
            stack.append(CLOSER[char])
        elif char in CLOSER.values():
            if not stack or stack[-1] != char:
                return False
            stack.pop()
        # --8<-- [end:read]
    return not stack
    # --8<-- [end:is_nested]


# --8<-- [start:prev_smaller]
def prev_smaller(a: list[int]) -> list[int]:
    """왼쪽의 가장 가까운 더 작은 수의 위치."""
    found = []
    stack: list[int] = []
    for i, x in enumerate(a):
        # --8<-- [start:visit]
        # x에 가려진 수는 다시 답이 못 된다.
        while stack and a[stack[-1]] >= x:
            stack.pop()
        found.append(stack[-1] if stack else -1)
        stack.append(i)
        # --8<-- [end:visit]
    return found
    # --8<-- [end:prev_smaller]


if __name__ == "__main__":
    print(typed(input()))
    for text in input().split():
        print(int(is_nested(text)))
    print(prev_smaller(list(map(int, input().split()))))
