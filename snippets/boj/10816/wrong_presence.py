"""장수를 세지 않고 있는지만 저장한다."""


def count_cards(cards: list[int], queries: list[int]) -> list[int]:
    count: dict[int, int] = {}
    for card in cards:
        count[card] = 1
    answers = []
    for x in queries:
        answers.append(count.get(x, 0))
    return answers


def main() -> None:
    input()
    cards = list(map(int, input().split()))
    input()
    queries = list(map(int, input().split()))
    print(" ".join(map(str, count_cards(cards, queries))))


if __name__ == "__main__":
    main()
