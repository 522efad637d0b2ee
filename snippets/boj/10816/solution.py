"""숫자 카드 2: 수마다 카드가 몇 장인지 미리 세어 둔다."""


def count_cards(cards: list[int], queries: list[int]) -> list[int]:
    count: dict[int, int] = {}
    for card in cards:
        # --8<-- [start:add]
        # 처음 보는 수는 0장에서 시작한다.
        count[card] = count.get(card, 0) + 1
        # --8<-- [end:add]
    answers = []
    for x in queries:
        # --8<-- [start:ask]
        answers.append(count.get(x, 0))
        # --8<-- [end:ask]
    return answers


def main() -> None:
    # N과 M은 쓰지 않지만 줄은 읽어야 한다.
    input()
    cards = list(map(int, input().split()))
    input()
    queries = list(map(int, input().split()))
    print(" ".join(map(str, count_cards(cards, queries))))


if __name__ == "__main__":
    main()
