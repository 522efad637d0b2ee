"""값마다 리스트를 순회해 인덱스를 찾는다."""


def compress(values: list[int]) -> list[int]:
    ordered = sorted(set(values))
    result = []
    for value in values:
        result.append(ordered.index(value))
    return result


def main() -> None:
    input()
    values = list(map(int, input().split()))
    print(" ".join(map(str, compress(values))))


if __name__ == "__main__":
    main()
