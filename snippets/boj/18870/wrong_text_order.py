"""수를 문자열인 채로 정렬한다."""


def compress(values: list[str]) -> list[int]:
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
    values = input().split()
    print(" ".join(map(str, compress(values))))


if __name__ == "__main__":
    main()
