"""연결을 입력에 적힌 방향으로만 저장한다."""


def dfs(
    graph: list[list[int]],
    visited: list[bool],
    v: int,
) -> None:
    visited[v] = True
    for w in graph[v]:
        if not visited[w]:
            dfs(graph, visited, w)


def main() -> None:
    n = int(input())
    m = int(input())
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, input().split())
        graph[a].append(b)
    visited = [False] * (n + 1)
    dfs(graph, visited, 1)
    print(visited.count(True) - 1)


if __name__ == "__main__":
    main()
