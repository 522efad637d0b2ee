"""돌아온 뒤에 퀸의 표시를 지우지 않는다."""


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
            if r == 0 and c != n - 1 - c:
                found *= 2
            ways += found
        return ways

    return place(0)


def main() -> None:
    print(count_queens(int(input())))


if __name__ == "__main__":
    main()
