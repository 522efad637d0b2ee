"""모든 칸을 방문 순서대로 늘어놓고 목표 칸의 자리를 찾는다."""


def main() -> None:
    n, r, c = map(int, input().split())
    cells = [(0, 0)]
    for level in range(n):
        side = 2**level
        corners = [(0, 0), (0, side), (side, 0), (side, side)]
        cells = [
            (top + row, left + col)
            for top, left in corners
            for row, col in cells
        ]
    print(cells.index((r, c)))


if __name__ == "__main__":
    main()
