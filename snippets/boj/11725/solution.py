"""트리의 부모 찾기: 루트에서 내려가며 어디서 왔는지 저장한다."""

import sys


# --8<-- [start:find]
def find_parents(graph: list[list[int]]) -> list[int]:
    # 루트의 부모는 없는 번호인 0으로 남는다.
    parent = [0] * len(graph)
    stack = [1]
    while stack:
        # --8<-- [start:visit]
        v = stack.pop()
        for w in graph[v]:
            # 부모가 아닌 이웃은 모두 자식이다.
            if w != parent[v]:
                parent[w] = v
                stack.append(w)
        # --8<-- [end:visit]
    return parent
    # --8<-- [end:find]


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, read().split())
        # 어느 쪽이 부모인지는 아직 모른다.
        graph[a].append(b)
        graph[b].append(a)
    parent = find_parents(graph)
    print("\n".join(map(str, parent[2:])))


if __name__ == "__main__":
    main()
