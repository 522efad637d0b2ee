"""질문에 답할 때 루트가 아니라 부모를 비교한다."""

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
        if kind == 0:
            root_a = find(parent, a)
            root_b = find(parent, b)
            parent[max(root_a, root_b)] = min(root_a, root_b)
        elif parent[a] == parent[b]:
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
