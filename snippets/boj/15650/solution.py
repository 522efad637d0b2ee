"""N과 M (2): 마지막으로 고른 수보다 큰 수만 고른다."""


def sequences(n: int, m: int) -> list[list[int]]:
    found = []
    path: list[int] = []

    def extend(start: int) -> None:
        if len(path) == m:
            # --8<-- [start:record]
            found.append(path[:])
            return
            # --8<-- [end:record]
        for x in range(start, n + 1):
            path.append(x)
            # 다음 자리는 방금 고른 수의 다음부터다.
            extend(x + 1)
            path.pop()

    extend(1)
    return found


def main() -> None:
    n, m = map(int, input().split())
    for sequence in sequences(n, m):
        print(*sequence)


if __name__ == "__main__":
    main()
