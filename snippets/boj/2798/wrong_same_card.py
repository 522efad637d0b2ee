"""안쪽 반복문을 바깥쪽과 같은 인덱스에서 시작한다."""


def best_total(cards: list[int], limit: int) -> int:
    n = len(cards)
    best = 0
    for i in range(n):
        for j in range(i, n):
            for k in range(j, n):
                total = cards[i] + cards[j] + cards[k]
                if total <= limit:
                    best = max(best, total)
    return best


def main() -> None:
    _, limit = map(int, input().split())
    cards = list(map(int, input().split()))
    print(best_total(cards, limit))


if __name__ == "__main__":
    main()
