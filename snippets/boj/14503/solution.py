"""로봇 청소기: 제자리 회전을 묶어 한 칸씩 움직인다."""

# --8<-- [start:constants]
DIRTY, WALL, CLEAN = 0, 1, 2
# 입력의 방향 번호와 같은 북, 동, 남, 서 순서다.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
# --8<-- [end:constants]


# --8<-- [start:look]
def look(room: list[list[int]], r: int, c: int, d: int) -> int:
    for _ in range(4):
        # --8<-- [start:turn]
        # 먼저 돌고 나서 본다. 정면은 맨 나중이다.
        d = (d + 3) % 4
        # --8<-- [end:turn]
        if room[r + DR[d]][c + DC[d]] == DIRTY:
            return d
    # 0은 북쪽이므로 "없음"은 -1로 알린다.
    return -1
    # --8<-- [end:look]


# --8<-- [start:clean]
def clean(room: list[list[int]], r: int, c: int, d: int) -> int:
    count = 0
    while True:
        # --8<-- [start:sweep]
        if room[r][c] == DIRTY:
            room[r][c] = CLEAN
            count += 1
        # --8<-- [end:sweep]
        found = look(room, r, c, d)
        if found != -1:
            # --8<-- [start:forward]
            d = found
            r, c = r + DR[d], c + DC[d]
            # --8<-- [end:forward]
        else:
            # --8<-- [start:backward]
            # 후진은 방향을 바꾸지 않는다.
            r, c = r - DR[d], c - DC[d]
            if room[r][c] == WALL:
                return count
            # --8<-- [end:backward]
    # --8<-- [end:clean]


def main() -> None:
    n, _ = map(int, input().split())
    r, c, d = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(n)]
    print(clean(room, r, c, d))


if __name__ == "__main__":
    main()
