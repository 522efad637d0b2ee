"""키가 없을 때의 기본값 없이 읽는다."""


def count_cards(cards: list[int], queries: list[int]) -> list[int]:
    count: dict[int, int] = {}
    for card in cards:
        count[card] = count.get(card, 0) + 1
    answers = []
    for x in queries:
        answers.append(count[x])
    return answers


def main() -> None:
    input()
    cards = list(map(int, input().split()))
    input()
    queries = list(map(int, input().split()))
    print(" ".join(map(str, count_cards(cards, queries))))


if __name__ == "__main__":
    main()
