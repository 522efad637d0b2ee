"""청소한 칸을 벽과 같은 값으로 표시한다."""

Room = list[list[int]]
DIRTY, WALL, CLEAN = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def look(room: Room, r: int, c: int, d: int) -> int:
    for _ in range(4):
        d = (d + 3) % 4
        dr, dc = STEPS[d]
        if room[r + dr][c + dc] == DIRTY:
            return d
    return -1


def clean(room: Room, r: int, c: int, d: int) -> int:
    count = 0
    while True:
        if room[r][c] == DIRTY:
            room[r][c] = WALL
            count += 1
        found = look(room, r, c, d)
        if found != -1:
            d = found
            dr, dc = STEPS[d]
            r, c = r + dr, c + dc
        else:
            dr, dc = STEPS[d]
            r, c = r - dr, c - dc
            if room[r][c] == WALL:
                return count


def main() -> None:
    n, _ = map(int, input().split())
    r, c, d = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(n)]
    print(clean(room, r, c, d))


if __name__ == "__main__":
    main()
