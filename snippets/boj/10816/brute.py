"""질문마다 모든 카드와 비교한다."""


def main() -> None:
    _, cards, _, queries = (input().split() for _ in range(4))
    print(*(sum(card == x for card in cards) for x in queries))


if __name__ == "__main__":
    main()
