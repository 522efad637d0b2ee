"""질문마다 카드를 모두 순회한다."""


def count_cards(cards: list[int], queries: list[int]) -> list[int]:
    answers = []
    for x in queries:
        answers.append(cards.count(x))
    return answers


def main() -> None:
    input()
    cards = list(map(int, input().split()))
    input()
    queries = list(map(int, input().split()))
    print(" ".join(map(str, count_cards(cards, queries))))


if __name__ == "__main__":
    main()
