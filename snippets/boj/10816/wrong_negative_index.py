"""음수를 그대로 리스트의 인덱스로 쓴다."""


def count_cards(cards: list[int], queries: list[int]) -> list[int]:
    count = [0] * 10_000_001
    for card in cards:
        count[card] += 1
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
