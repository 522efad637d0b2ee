"""돌아온 뒤에 고른 수를 빼지 않는다."""


def sequences(n: int, m: int) -> list[list[int]]:
    found = []
    path: list[int] = []

    def extend(start: int) -> None:
        if len(path) == m:
            found.append(path[:])
            return
        for x in range(start, n + 1):
            path.append(x)
            extend(x + 1)

    extend(1)
    return found


def main() -> None:
    n, m = map(int, input().split())
    for sequence in sequences(n, m):
        print(*sequence)


if __name__ == "__main__":
    main()
