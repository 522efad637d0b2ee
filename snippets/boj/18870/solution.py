"""좌표 압축: 중복 없이 정렬한 목록에서의 인덱스가 답이다."""


def compress(values: list[int]) -> list[int]:
    # --8<-- [start:sort]
    # 같은 값은 한 번만 세므로 중복을 없앤다.
    ordered = sorted(set(values))
    # --8<-- [end:sort]
    # --8<-- [start:rank]
    # 값으로 인덱스를 바로 찾도록 저장해 둔다.
    rank = {}
    for i, value in enumerate(ordered):
        rank[value] = i
    # --8<-- [end:rank]
    result = []
    for value in values:
        # --8<-- [start:replace]
        result.append(rank[value])
        # --8<-- [end:replace]
    return result


def main() -> None:
    # N은 쓰지 않지만 줄은 읽어야 한다.
    input()
    values = list(map(int, input().split()))
    print(" ".join(map(str, compress(values))))


if __name__ == "__main__":
    main()
