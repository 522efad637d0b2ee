"""N-Queen: 다음 행에서 공격받는 칸을 정수 세 개로 들고 내려간다."""


# --8<-- [start:place]
def place(
    full: int,
    cols: int,
    left: int,
    right: int,
) -> int:
    # 열이 다 찼으면 퀸 N개를 모두 놓은 것이다.
    if cols == full:
        return 1
    ways = 0
    # --8<-- [start:free]
    free = full & ~(cols | left | right)
    # --8<-- [end:free]
    while free:
        # 가장 낮은 1 비트를 꺼낸다.
        bit = free & -free
        free ^= bit
        # 대각선은 한 행마다 한 칸씩 밀린다.
        ways += place(
            full,
            cols | bit,
            (left | bit) << 1,
            (right | bit) >> 1,
        )
    return ways
    # --8<-- [end:place]


# --8<-- [start:count_queens]
def count_queens(n: int) -> int:
    full = (1 << n) - 1
    total = 0
    for col in range((n + 1) // 2):
        bit = 1 << col
        ways = place(full, bit, bit << 1, bit >> 1)
        # 가운데 열은 뒤집어도 제자리다.
        middle = col == n - 1 - col
        total += ways if middle else 2 * ways
    return total
    # --8<-- [end:count_queens]


def main() -> None:
    print(count_queens(int(input())))


if __name__ == "__main__":
    main()
