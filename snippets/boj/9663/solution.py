"""N-Queen: 열과 두 대각선의 사용 여부를 표시하며 한 행씩 놓는다."""


def count_queens(n: int) -> int:
    col = [False] * n
    # 대각선은 방향마다 2n - 1개다.
    up = [False] * (2 * n - 1)
    down = [False] * (2 * n - 1)

    def place(r: int) -> int:
        if r == n:
            return 1
        ways = 0
        # 좌우 대칭이므로 0행은 가운데까지만 본다.
        width = (n + 1) // 2 if r == 0 else n
        for c in range(width):
            # r - c는 음수일 수 있어 n - 1을 더한다.
            if col[c] or up[r + c] or down[r - c + n - 1]:
                continue
            # --8<-- [start:put]
            col[c] = up[r + c] = down[r - c + n - 1] = True
            # --8<-- [end:put]
            found = place(r + 1)
            # 가운데 열은 뒤집어도 제자리다.
            if r == 0 and c != n - 1 - c:
                found *= 2
            ways += found
            # 퀸을 치우고 다음 열을 본다.
            col[c] = up[r + c] = down[r - c + n - 1] = False
        return ways

    return place(0)


def main() -> None:
    print(count_queens(int(input())))


if __name__ == "__main__":
    main()
