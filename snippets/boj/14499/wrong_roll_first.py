"""지도 밖인지 보기 전에 주사위부터 굴린다."""

TOP, EAST, WEST, NORTH, SOUTH, BOTTOM = range(6)
DR = [0, 0, 0, -1, 1]
DC = [0, 1, -1, 0, 0]
BACK = [0, WEST, EAST, SOUTH, NORTH]


def roll(die: list[int], front: int, back: int) -> list[int]:
    rolled = die.copy()
    rolled[front] = die[TOP]
    rolled[BOTTOM] = die[front]
    rolled[back] = die[BOTTOM]
    rolled[TOP] = die[back]
    return rolled


def play(
    grid: list[list[int]],
    r: int,
    c: int,
    commands: list[int],
) -> list[int]:
    n, m = len(grid), len(grid[0])
    die = [0] * 6
    tops = []
    for front in commands:
        die = roll(die, front, BACK[front])
        nr, nc = r + DR[front], c + DC[front]
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        r, c = nr, nc
        if grid[r][c] == 0:
            grid[r][c] = die[BOTTOM]
        else:
            die[BOTTOM] = grid[r][c]
            grid[r][c] = 0
        tops.append(die[TOP])
    return tops


def main() -> None:
    n, _, r, c, _ = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    commands = list(map(int, input().split()))
    for top in play(grid, r, c, commands):
        print(top)


if __name__ == "__main__":
    main()
