"""칸 하나를 볼 때마다 앞서 놓은 퀸을 모두 다시 확인한다."""


def is_safe(queens: list[int], col: int) -> bool:
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return False
    return True


def place(n: int, queens: list[int]) -> int:
    if len(queens) == n:
        return 1
    ways = 0
    for col in range(n):
        if is_safe(queens, col):
            ways += place(n, [*queens, col])
    return ways


def main() -> None:
    print(place(int(input()), []))


if __name__ == "__main__":
    main()
