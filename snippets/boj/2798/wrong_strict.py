"""합이 M과 같은 경우를 버린다."""


def best_total(cards: list[int], limit: int) -> int:
    n = len(cards)
    best = 0
    for i in range(n):
        for j in range(i + 1, n):
            for k in range(j + 1, n):
                total = cards[i] + cards[j] + cards[k]
                if total < limit:
                    best = max(best, total)
    return best


def main() -> None:
    _, limit = map(int, input().split())
    cards = list(map(int, input().split()))
    print(best_total(cards, limit))


if __name__ == "__main__":
    main()
