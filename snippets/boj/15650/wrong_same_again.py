"""방금 고른 수부터 다시 고른다."""


def sequences(n: int, m: int) -> list[list[int]]:
    found = []
    path: list[int] = []

    def extend(start: int) -> None:
        if len(path) == m:
            found.append(path[:])
            return
        for x in range(start, n + 1):
            path.append(x)
            extend(x)
            path.pop()

    extend(1)
    return found


def main() -> None:
    n, m = map(int, input().split())
    for sequence in sequences(n, m):
        print(*sequence)


if __name__ == "__main__":
    main()
