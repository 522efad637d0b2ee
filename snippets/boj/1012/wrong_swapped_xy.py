"""배추의 위치를 (행, 열)로 읽는다."""

import sys

sys.setrecursionlimit(10_000)

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def erase(field: list[list[int]], y: int, x: int) -> None:
    height, width = len(field), len(field[0])
    field[y][x] = 0
    for d in range(4):
        ny, nx = y + DR[d], x + DC[d]
        if 0 <= ny < height and 0 <= nx < width and field[ny][nx]:
            erase(field, ny, nx)


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        width, height, k = map(int, read().split())
        field = [[0] * width for _ in range(height)]
        for _ in range(k):
            y, x = map(int, read().split())
            field[y][x] = 1
        count = 0
        for y in range(height):
            for x in range(width):
                if field[y][x]:
                    erase(field, y, x)
                    count += 1
        print(count)


if __name__ == "__main__":
    main()
