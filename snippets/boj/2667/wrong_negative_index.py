"""인덱스가 음수가 되는 것을 막지 않는다."""

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def dfs(
    board: list[str],
    visited: list[list[bool]],
    r: int,
    c: int,
) -> int:
    n = len(board)
    visited[r][c] = True
    size = 1  # 지금 칸
    for d in range(4):
        nr, nc = r + DR[d], c + DC[d]
        if nr >= n or nc >= n:
            continue
        if board[nr][nc] == "1" and not visited[nr][nc]:
            size += dfs(board, visited, nr, nc)
    return size


def main() -> None:
    n = int(input())
    board = [input() for _ in range(n)]
    visited = [[False] * n for _ in range(n)]
    sizes = []
    for r in range(n):
        for c in range(n):
            if board[r][c] == "1" and not visited[r][c]:
                sizes.append(dfs(board, visited, r, c))
    sizes.sort()
    print(len(sizes))
    for size in sizes:
        print(size)


if __name__ == "__main__":
    main()
