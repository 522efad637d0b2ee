"""작은 한도부터 고쳐서 같은 물건을 또 담는다."""


def best_value(items: list[tuple[int, int]], limit: int) -> int:
    best = [0] * (limit + 1)
    for weight, value in items:
        for c in range(weight, limit + 1):
            taken = best[c - weight] + value
            if taken > best[c]:
                best[c] = taken
    return best[limit]


def main() -> None:
    n, limit = map(int, input().split())
    items = []
    for _ in range(n):
        weight, value = map(int, input().split())
        items.append((weight, value))
    print(best_value(items, limit))


if __name__ == "__main__":
    main()
