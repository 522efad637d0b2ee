"""집을 하나씩 놓으며, 그 집과 맞닿은 단지들을 하나로 합친다."""


def main() -> None:
    groups: list[set[tuple[int, int]]] = []
    for r in range(int(input())):
        for c, cell in enumerate(input()):
            if cell == "1":
                near = {(r - 1, c), (r, c - 1)}
                merged = {(r, c)}.union(*(g for g in groups if g & near))
                groups = [g for g in groups if not g & near] + [merged]
    print(len(groups), *sorted(map(len, groups)), sep="\n")


if __name__ == "__main__":
    main()
