"""주사위 굴리기: 굴릴 때마다 네 면의 값을 한 자리씩 돌린다."""

# --8<-- [start:constants]
# 옆면의 번호를 명령의 번호와 같게 맞춘다.
TOP, EAST, WEST, NORTH, SOUTH, BOTTOM = range(6)
# 명령을 그대로 인덱스로 쓰려고 0번 칸을 비워 둔다.
DR = [0, 0, 0, -1, 1]
DC = [0, 1, -1, 0, 0]
BACK = [0, WEST, EAST, SOUTH, NORTH]
# --8<-- [end:constants]


# --8<-- [start:roll]
def roll(die: list[int], front: int, back: int) -> list[int]:
    # 옛 값을 덮어쓰지 않도록 사본에 쓴다.
    rolled = die.copy()
    # --8<-- [start:ring]
    rolled[front] = die[TOP]
    rolled[BOTTOM] = die[front]
    rolled[back] = die[BOTTOM]
    rolled[TOP] = die[back]
    # --8<-- [end:ring]
    return rolled
    # --8<-- [end:roll]


# --8<-- [start:play]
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
        # --8<-- [start:command]
        nr, nc = r + DR[front], c + DC[front]
        # --8<-- [start:skip]
        # 무시할 명령이면 아무것도 바꾸지 않는다.
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        # --8<-- [end:skip]
        r, c = nr, nc
        die = roll(die, front, BACK[front])
        # --8<-- [start:exchange]
        if grid[r][c] == 0:
            grid[r][c] = die[BOTTOM]
        else:
            die[BOTTOM] = grid[r][c]
            grid[r][c] = 0
        # --8<-- [end:exchange]
        tops.append(die[TOP])
        # --8<-- [end:command]
    return tops
    # --8<-- [end:play]


def main() -> None:
    n, _, r, c, _ = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    commands = list(map(int, input().split()))
    for top in play(grid, r, c, commands):
        print(top)


if __name__ == "__main__":
    main()
