"""벽 부수고 이동하기: (칸, 부순 횟수)를 정점으로 BFS를 한다."""

# --8<-- [start:advance]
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
            # 벽은 1이라 더하면 부순 횟수가 된다.
            nb = broken + wall[nr][nc]
            if nb <= 1 and not seen[nb][nr][nc]:
                seen[nb][nr][nc] = 1
                found.append((nr, nc, nb))
    return found
    # --8<-- [end:advance]


# --8<-- [start:fewest_cells]
def fewest_cells(wall: Grid) -> int:
    n, m = len(wall), len(wall[0])
    # seen[부순 횟수][행][열]
    seen = [[[0] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = 1
    states = [(0, 0, 0)]
    dist = 1
    while states:
        # --8<-- [start:level]
        # 어느 층으로 도착해도 된다.
        if seen[0][-1][-1] or seen[1][-1][-1]:
            return dist
        states = advance(wall, seen, states)
        dist += 1
        # --8<-- [end:level]
    return -1
    # --8<-- [end:fewest_cells]


def main() -> None:
    n, _ = map(int, input().split())
    wall = [list(map(int, input())) for _ in range(n)]
    print(fewest_cells(wall))


if __name__ == "__main__":
    main()
