"""블랙잭: 세 겹의 반복문을 combinations로 바꾼다."""

from itertools import combinations


def best_total(cards: list[int], limit: int) -> int:
    totals = [sum(three) for three in combinations(cards, 3)]
    return max(total for total in totals if total <= limit)


def main() -> None:
    _, limit = map(int, input().split())
    cards = list(map(int, input().split()))
    print(best_total(cards, limit))


if __name__ == "__main__":
    main()
