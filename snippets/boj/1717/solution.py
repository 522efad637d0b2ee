"""집합의 표현: 집합을 트리로 나타내고 루트끼리 비교한다."""

import sys


# --8<-- [start:find]
def find(parent: list[int], x: int) -> int:
    # --8<-- [start:climb]
    root = x
    while parent[root] != root:
        root = parent[root]
    # --8<-- [end:climb]
    # 같은 길을 또 걷지 않게 루트에 바로 단다.
    while x != root:
        above = parent[x]
        # --8<-- [start:lift]
        parent[x] = root
        # --8<-- [end:lift]
        x = above
    return root
    # --8<-- [end:find]


def process(n: int, commands: list[list[int]]) -> list[str]:
    # 원소는 0부터 n까지 n + 1개다.
    parent = list(range(n + 1))
    answers = []
    for kind, a, b in commands:
        # --8<-- [start:command]
        root_a = find(parent, a)
        root_b = find(parent, b)
        if kind == 0:
            # --8<-- [start:merge]
            # 루트를 옮겨야 집합 전체가 따라온다.
            parent[max(root_a, root_b)] = min(root_a, root_b)
            # --8<-- [end:merge]
        # --8<-- [start:answer]
        elif root_a == root_b:
            answers.append("YES")
        else:
            answers.append("NO")
        # --8<-- [end:answer]
        # --8<-- [end:command]
    return answers


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    commands = [list(map(int, read().split())) for _ in range(m)]
    print("\n".join(process(n, commands)))


if __name__ == "__main__":
    main()
