"""바이러스: 1번에서 DFS를 하고 방문한 정점을 센다."""


# --8<-- [start:dfs]
def dfs(
    graph: list[list[int]],
    visited: list[bool],
    v: int,
) -> None:
    # --8<-- [start:mark]
    # 이웃이 v로 되돌아오기 전에 표시한다.
    visited[v] = True
    # --8<-- [end:mark]
    for w in graph[v]:
        if not visited[w]:
            dfs(graph, visited, w)
    # --8<-- [end:dfs]


def main() -> None:
    n = int(input())
    m = int(input())
    # 번호가 1부터라서 0번 칸은 비워 둔다.
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, input().split())
        # 바이러스는 어느 쪽으로든 건너간다.
        graph[a].append(b)
        graph[b].append(a)
    visited = [False] * (n + 1)
    dfs(graph, visited, 1)
    # --8<-- [start:count]
    # 1번은 답에서 뺀다.
    print(visited.count(True) - 1)
    # --8<-- [end:count]


if __name__ == "__main__":
    main()
