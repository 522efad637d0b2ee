"""한 걸음 옮긴 뒤에야 도착했는지 본다."""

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
            if nb <= 1 and not seen[nb][nr][nc]:
                seen[nb][nr][nc] = 1
                found.append((nr, nc, nb))
    return found


def fewest_cells(wall: Grid) -> int:
    n, m = len(wall), len(wall[0])
    seen = [[[0] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = 1
    states = [(0, 0, 0)]
    dist = 1
    while states:
        states = advance(wall, seen, states)
        dist += 1
        if seen[0][-1][-1] or seen[1][-1][-1]:
            return dist
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    wall = [list(map(int, input())) for _ in range(n)]
    print(fewest_cells(wall))


if __name__ == "__main__":
    main()
