"""칸 하나를 볼 때마다 앞서 놓은 퀸을 모두 다시 확인한다."""


def count_queens(n: int) -> int:
    queens = [0] * n

    def attacked(r: int, c: int) -> bool:
        return any(abs(queens[i] - c) in (0, r - i) for i in range(r))

    def place(r: int) -> int:
        if r == n:
            return 1
        ways = 0
        width = (n + 1) // 2 if r == 0 else n
        for c in range(width):
            if attacked(r, c):
                continue
            queens[r] = c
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
