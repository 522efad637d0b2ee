"""돌기 전에 정면부터 본다."""

Room = list[list[int]]
DIRTY, WALL, CLEAN = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def look(room: Room, r: int, c: int, d: int) -> int:
    for _ in range(4):
        dr, dc = STEPS[d]
        if room[r + dr][c + dc] == DIRTY:
            return d
        d = (d + 3) % 4
    return -1


def clean(room: Room, r: int, c: int, d: int) -> int:
    count = 0
    while True:
        if room[r][c] == DIRTY:
            room[r][c] = CLEAN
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
