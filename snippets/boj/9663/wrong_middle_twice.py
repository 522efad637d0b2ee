"""가운데 열에서 시작한 배치도 두 배 한다."""


def count_queens(n: int) -> int:
    col = [False] * n
    up = [False] * (2 * n - 1)
    down = [False] * (2 * n - 1)

    def place(r: int) -> int:
        if r == n:
            return 1
        ways = 0
        width = (n + 1) // 2 if r == 0 else n
        for c in range(width):
            if col[c] or up[r + c] or down[r - c + n - 1]:
                continue
            col[c] = up[r + c] = down[r - c + n - 1] = True
            found = place(r + 1)
            if r == 0:
                found *= 2
            ways += found
            col[c] = up[r + c] = down[r - c + n - 1] = False
        return ways

    return place(0)


def main() -> None:
    print(count_queens(int(input())))


if __name__ == "__main__":
    main()
