"""같은 세 칸을 순서만 바꿔 다시 고르고, deepcopy로 복사한다."""

from collections import deque
from copy import deepcopy

EMPTY, WALL, VIRUS = 0, 1, 2
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def safe_area(
    lab: list[list[int]],
    viruses: list[tuple[int, int]],
    walls: list[tuple[int, int]],
) -> int:
    n, m = len(lab), len(lab[0])
    grid = deepcopy(lab)
    for r, c in walls:
        grid[r][c] = WALL
    queue = deque(viruses)
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] == EMPTY:
                grid[nr][nc] = VIRUS
                queue.append((nr, nc))
    return sum(row.count(EMPTY) for row in grid)


def best_area(lab: list[list[int]]) -> int:
    empties, viruses = [], []
    for r in range(len(lab)):
        for c in range(len(lab[0])):
            if lab[r][c] == EMPTY:
                empties.append((r, c))
            elif lab[r][c] == VIRUS:
                viruses.append((r, c))
    best = 0
    for i in range(len(empties)):
        for j in range(len(empties)):
            for k in range(len(empties)):
                if len({i, j, k}) < 3:
                    continue
                walls = [empties[i], empties[j], empties[k]]
                best = max(best, safe_area(lab, viruses, walls))
    return best


def main() -> None:
    n, _ = map(int, input().split())
    lab = [list(map(int, input().split())) for _ in range(n)]
    print(best_area(lab))


if __name__ == "__main__":
    main()
