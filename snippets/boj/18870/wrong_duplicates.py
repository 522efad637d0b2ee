"""중복을 남긴 채 순위를 매긴다."""


def compress(values: list[int]) -> list[int]:
    ordered = sorted(values)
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
