"""단지번호붙이기: 새 집을 만날 때마다 단지 전체를 돌며 센다."""

# --8<-- [start:dfs]
# 위, 아래, 왼쪽, 오른쪽
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def dfs(
    board: list[str],
    visited: list[list[bool]],
    r: int,
    c: int,
) -> int:
    n = len(board)
    # --8<-- [start:mark]
    visited[r][c] = True
    size = 1  # 지금 칸
    # --8<-- [end:mark]
    for d in range(4):
        nr, nc = r + DR[d], c + DC[d]
        # 칸을 읽기 전에 범위부터 확인한다.
        if not (0 <= nr < n and 0 <= nc < n):
            continue
        if board[nr][nc] == "1" and not visited[nr][nc]:
            size += dfs(board, visited, nr, nc)
    return size
    # --8<-- [end:dfs]


def main() -> None:
    n = int(input())
    # 공백이 없으므로 문자열 그대로 둔다.
    board = [input() for _ in range(n)]
    visited = [[False] * n for _ in range(n)]
    sizes = []
    for r in range(n):
        for c in range(n):
            if board[r][c] == "1" and not visited[r][c]:
                sizes.append(dfs(board, visited, r, c))
    # --8<-- [start:report]
    sizes.sort()
    print(len(sizes))
    for size in sizes:
        print(size)
    # --8<-- [end:report]


if __name__ == "__main__":
    main()
