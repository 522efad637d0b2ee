"""블랙잭: 세 장을 고르는 방법을 모두 확인한다."""


def best_total(cards: list[int], limit: int) -> int:
    n = len(cards)
    best = 0
    # i < j < k이면 서로 다른 세 장을 한 번씩만 고른다.
    for i in range(n):
        for j in range(i + 1, n):
            for k in range(j + 1, n):
                # --8<-- [start:check]
                total = cards[i] + cards[j] + cards[k]
                if total <= limit:
                    best = max(best, total)
                # --8<-- [end:check]
    return best


def main() -> None:
    _, limit = map(int, input().split())
    cards = list(map(int, input().split()))
    print(best_total(cards, limit))


if __name__ == "__main__":
    main()
