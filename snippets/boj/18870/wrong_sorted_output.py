"""입력을 제자리에서 정렬해 원래 순서를 잃는다."""


def compress(values: list[int]) -> list[int]:
    values.sort()
    ordered = sorted(set(values))
    rank = {}
    for i, value in enumerate(ordered):
        rank[value] = i
    result = []
    for value in values:
        result.append(rank[value])
    return result


def main() -> None:
    input()
    values = list(map(int, input().split()))
    print(" ".join(map(str, compress(values))))


if __name__ == "__main__":
    main()
