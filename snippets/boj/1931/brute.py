"""서로 겹치지 않는 회의의 묶음을 모두 만들어 본다."""


def main() -> None:
    groups: list[list[tuple[int, int]]] = [[]]
    for _ in range(int(input())):
        start, end = map(int, input().split())
        groups += [
            [*group, (start, end)]
            for group in groups
            if all(end <= s or e <= start for s, e in group)
        ]
    print(max(map(len, groups)))


if __name__ == "__main__":
    main()
