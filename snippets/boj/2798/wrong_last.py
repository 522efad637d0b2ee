"""M 이하인 합이 나올 때마다 덮어쓴다."""


def best_total(cards: list[int], limit: int) -> int:
    n = len(cards)
    best = 0
    for i in range(n):
        for j in range(i + 1, n):
            for k in range(j + 1, n):
                total = cards[i] + cards[j] + cards[k]
                if total <= limit:
                    best = total
    return best


def main() -> None:
    _, limit = map(int, input().split())
    cards = list(map(int, input().split()))
    print(best_total(cards, limit))


if __name__ == "__main__":
    main()
