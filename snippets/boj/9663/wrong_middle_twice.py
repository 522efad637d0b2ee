"""가운데 열에서 시작한 배치도 두 배 한다."""


def place(
    full: int,
    cols: int,
    left: int,
    right: int,
) -> int:
    if cols == full:
        return 1
    ways = 0
    free = full & ~(cols | left | right)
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
        total += 2 * ways
    return total


def main() -> None:
    print(count_queens(int(input())))


if __name__ == "__main__":
    main()
