"""세그먼트 트리: merge와 EMPTY만 고쳐 쓰는 반복문 구현."""

from __future__ import annotations

# --8<-- [start:merge]
# 빈 구간의 답. 어떤 값보다도 커야 한다.
EMPTY = 10**18


def merge(x: int, y: int) -> int:
    return min(x, y)
    # --8<-- [end:merge]


# --8<-- [start:build]
def build(values: list[int]) -> list[int]:
    size = 1
    while size < len(values):
        size *= 2
    tree = [EMPTY] * (2 * size)
    tree[size : size + len(values)] = values
    # 자식의 번호가 더 크므로 거꾸로 채운다.
    for i in range(size - 1, 0, -1):
        tree[i] = merge(tree[2 * i], tree[2 * i + 1])
    return tree
    # --8<-- [end:build]


# --8<-- [start:assign]
def assign(tree: list[int], at: int, value: int) -> None:
    i = len(tree) // 2 + at
    tree[i] = value
    while i > 1:
        i //= 2
        tree[i] = merge(tree[2 * i], tree[2 * i + 1])
    # --8<-- [end:assign]


# --8<-- [start:query]
def query(tree: list[int], first: int, last: int) -> int:
    size = len(tree) // 2
    left, right = size + first, size + last
    result = EMPTY
    while left <= right:
        # 형제가 구간 밖이면 부모를 못 쓴다.
        # --8<-- [start:take]
        if left % 2 == 1:
            result = merge(result, tree[left])
            left += 1
        if right % 2 == 0:
            result = merge(result, tree[right])
            right -= 1
        # --8<-- [end:take]
        left //= 2
        right //= 2
    return result
    # --8<-- [end:query]


def main() -> None:
    # "first last"는 묻기이고, "= at value"는 바꾸기다.
    tree = build(list(map(int, input().split())))
    for _ in range(int(input())):
        words = input().split()
        if words[0] == "=":
            assign(tree, int(words[1]), int(words[2]))
        else:
            print(query(tree, int(words[0]), int(words[1])))


if __name__ == "__main__":
    main()
