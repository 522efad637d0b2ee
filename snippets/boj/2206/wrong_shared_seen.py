"""두 층이 방문 표시를 함께 쓴다."""

MOVES = (-1, 0), (1, 0), (0, -1), (0, 1)

Grid = list[list[int]]
State = tuple[int, int, int]


def advance(wall: Grid, seen: list[Grid], states: list[State]) -> list[State]:
    n, m = len(wall), len(wall[0])
    found = []
    for r, c, broken in states:
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            nb = broken + wall[nr][nc]
            if nb <= 1 and not seen[0][nr][nc]:
                seen[0][nr][nc] = 1
                found.append((nr, nc, nb))
    return found


def fewest_cells(wall: Grid) -> int:
    n, m = len(wall), len(wall[0])
    seen = [[[0] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = 1
    states = [(0, 0, 0)]
    dist = 1
    while states:
        if seen[0][-1][-1] or seen[1][-1][-1]:
            return dist
        states = advance(wall, seen, states)
        dist += 1
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    wall = [list(map(int, input())) for _ in range(n)]
    print(fewest_cells(wall))


if __name__ == "__main__":
    main()
