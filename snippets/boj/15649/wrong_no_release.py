"""돌아온 뒤에 사용 표시를 지우지 않는다."""


def sequences(n: int, m: int) -> list[list[int]]:
    found = []
    path: list[int] = []
    used = [False] * (n + 1)

    def extend() -> None:
        if len(path) == m:
            found.append(path[:])
            return
        for x in range(1, n + 1):
            if used[x]:
                continue
            used[x] = True
            path.append(x)
            extend()
            path.pop()

    extend()
    return found


def main() -> None:
    n, m = map(int, input().split())
    for sequence in sequences(n, m):
        print(*sequence)


if __name__ == "__main__":
    main()
