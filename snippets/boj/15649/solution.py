"""N과 M (1): 안 쓴 수를 한 자리씩 고르고, 돌아오면 되돌린다."""


def sequences(n: int, m: int) -> list[list[int]]:
    found = []
    path: list[int] = []
    used = [False] * (n + 1)

    def extend() -> None:
        # --8<-- [start:record]
        if len(path) == m:
            # path는 계속 바뀌므로 복사한다.
            found.append(path[:])
            return
        # --8<-- [end:record]
        for x in range(1, n + 1):
            if used[x]:
                continue
            used[x] = True
            path.append(x)
            extend()
            # 다음 후보도 같은 상태에서 출발한다.
            path.pop()
            used[x] = False

    extend()
    return found


def main() -> None:
    n, m = map(int, input().split())
    for sequence in sequences(n, m):
        print(*sequence)


if __name__ == "__main__":
    main()
