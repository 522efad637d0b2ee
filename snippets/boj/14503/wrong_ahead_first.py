"""돌기 전에 정면부터 본다."""

DIRTY, WALL, CLEAN = 0, 1, 2
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]


def look(room: list[list[int]], r: int, c: int, d: int) -> int:
    for _ in range(4):
        if room[r + DR[d]][c + DC[d]] == DIRTY:
            return d
        d = (d + 3) % 4
    return -1


def clean(room: list[list[int]], r: int, c: int, d: int) -> int:
    count = 0
    while True:
        if room[r][c] == DIRTY:
            room[r][c] = CLEAN
            count += 1
        found = look(room, r, c, d)
        if found != -1:
            d = found
            r, c = r + DR[d], c + DC[d]
        else:
            r, c = r - DR[d], c - DC[d]
            if room[r][c] == WALL:
                return count


def main() -> None:
    n, _ = map(int, input().split())
    r, c, d = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(n)]
    print(clean(room, r, c, d))


if __name__ == "__main__":
    main()
