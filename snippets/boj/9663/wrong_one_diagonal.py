"""오른쪽 아래로 가는 대각선을 확인하지 않는다."""


def place(
    full: int,
    cols: int,
    left: int,
    right: int,
) -> int:
    if cols == full:
        return 1
    ways = 0
    free = full & ~(cols | left)
    while free:
        bit = free & -free
        free ^= bit
        ways += place(
            full,
            cols | bit,
            (left | bit) << 1,
            (right | bit) >> 1,
        )
    return ways


def count_queens(n: int) -> int:
    full = (1 << n) - 1
    total = 0
    for col in range((n + 1) // 2):
        bit = 1 << col
        ways = place(full, bit, bit << 1, bit >> 1)
        middle = col == n - 1 - col
        total += ways if middle else 2 * ways
    return total


def main() -> None:
    print(count_queens(int(input())))


if __name__ == "__main__":
    main()
