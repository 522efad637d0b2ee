"""격자 없이, 거리가 1인 배추가 든 묶음끼리 합친다."""


def main() -> None:
    for _ in range(int(input())):
        groups: list[set[tuple[int, int]]] = []
        for _ in range(int(input().split()[2])):
            x, y = map(int, input().split())
            near = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            merged = {(x, y)}.union(*(g for g in groups if g & near))
            groups = [g for g in groups if not g & near] + [merged]
        print(len(groups))


if __name__ == "__main__":
    main()
