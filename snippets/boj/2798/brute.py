"""카드를 한 장씩 보며, 장수마다 만들 수 있는 합의 집합을 키운다."""


def main() -> None:
    _, limit = map(int, input().split())
    sums: list[set[int]] = [{0}, set(), set(), set()]
    for card in map(int, input().split()):
        for count in 3, 2, 1:
            sums[count] |= {total + card for total in sums[count - 1]}
    print(max(total for total in sums[3] if total <= limit))


if __name__ == "__main__":
    main()
