"""루트가 아니라 원소 자신의 부모를 바꾼다."""

import sys


def find(parent: list[int], x: int) -> int:
    root = x
    while parent[root] != root:
        root = parent[root]
    while x != root:
        above = parent[x]
        parent[x] = root
        x = above
    return root


def process(n: int, commands: list[list[int]]) -> list[str]:
    parent = list(range(n + 1))
    answers = []
    for kind, a, b in commands:
        root_a = find(parent, a)
        root_b = find(parent, b)
        if kind == 0:
            parent[max(a, b)] = min(root_a, root_b)
        elif root_a == root_b:
            answers.append("YES")
        else:
            answers.append("NO")
    return answers


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    commands = [list(map(int, read().split())) for _ in range(m)]
    print("\n".join(process(n, commands)))


if __name__ == "__main__":
    main()
