"""이웃으로 건너갈 때만 표시하고 센다."""

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def dfs(
    board: list[str],
    visited: list[list[bool]],
    r: int,
    c: int,
) -> int:
    n = len(board)
    size = 0
    for d in range(4):
        nr, nc = r + DR[d], c + DC[d]
        if not (0 <= nr < n and 0 <= nc < n):
            continue
        if board[nr][nc] == "1" and not visited[nr][nc]:
            visited[nr][nc] = True
            size += 1 + dfs(board, visited, nr, nc)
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
