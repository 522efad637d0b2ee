"""유기농 배추: 이어진 배추를 한꺼번에 지우며 횟수를 센다."""

import sys

# 배추 2,500포기가 모두 이어질 수 있다.
sys.setrecursionlimit(10_000)

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


# --8<-- [start:erase]
def erase(field: list[list[int]], y: int, x: int) -> None:
    height, width = len(field), len(field[0])
    # 0으로 지우는 것이 방문 처리다.
    field[y][x] = 0
    for d in range(4):
        ny, nx = y + DR[d], x + DC[d]
        if 0 <= ny < height and 0 <= nx < width and field[ny][nx]:
            erase(field, ny, nx)
    # --8<-- [end:erase]


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        # --8<-- [start:plant]
        width, height, k = map(int, read().split())
        field = [[0] * width for _ in range(height)]
        for _ in range(k):
            x, y = map(int, read().split())
            # 입력은 x가 먼저, 인덱스는 y가 먼저다.
            field[y][x] = 1
        # --8<-- [end:plant]
        count = 0
        for y in range(height):
            for x in range(width):
                if field[y][x]:
                    # --8<-- [start:worm]
                    erase(field, y, x)
                    count += 1
                    # --8<-- [end:worm]
        print(count)


if __name__ == "__main__":
    main()
