"""연구소: 벽 세 개를 세우는 방법마다 BFS로 바이러스를 퍼뜨려 본다."""

from collections import deque

EMPTY, WALL, VIRUS = 0, 1, 2
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


# --8<-- [start:safe_area]
def safe_area(
    lab: list[list[int]],
    viruses: list[tuple[int, int]],
    walls: list[tuple[int, int]],
) -> int:
    n, m = len(lab), len(lab[0])
    # --8<-- [start:build]
    # 원본은 다음 조합에도 써야 하므로 행마다 복사한다.
    grid = [row.copy() for row in lab]
    for r, c in walls:
        grid[r][c] = WALL
    # --8<-- [end:build]
    queue = deque(viruses)
    # --8<-- [start:spread]
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] == EMPTY:
                # 바이러스로 바꾸는 것이 방문 처리다.
                grid[nr][nc] = VIRUS
                queue.append((nr, nc))
    # --8<-- [end:spread]
    return sum(row.count(EMPTY) for row in grid)
    # --8<-- [end:safe_area]


# --8<-- [start:best_area]
def best_area(lab: list[list[int]]) -> int:
    empties, viruses = [], []
    for r in range(len(lab)):
        for c in range(len(lab[0])):
            if lab[r][c] == EMPTY:
                empties.append((r, c))
            elif lab[r][c] == VIRUS:
                viruses.append((r, c))
    best = 0
    # i < j < k로 고르면 같은 세 칸이 한 번만 나온다.
    for i in range(len(empties)):
        for j in range(i + 1, len(empties)):
            for k in range(j + 1, len(empties)):
                walls = [empties[i], empties[j], empties[k]]
                best = max(best, safe_area(lab, viruses, walls))
    return best
    # --8<-- [end:best_area]


def main() -> None:
    n, _ = map(int, input().split())
    lab = [list(map(int, input().split())) for _ in range(n)]
    print(best_area(lab))


if __name__ == "__main__":
    main()
