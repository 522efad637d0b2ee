"""무게당 가치가 높은 물건부터 담는다."""


def best_value(items: list[tuple[int, int]], limit: int) -> int:
    items.sort(key=lambda x: -x[1] / x[0])
    total = 0
    for weight, value in items:
        if weight <= limit:
            limit -= weight
            total += value
    return total


def main() -> None:
    n, limit = map(int, input().split())
    items = []
    for _ in range(n):
        weight, value = map(int, input().split())
        items.append((weight, value))
    print(best_value(items, limit))


if __name__ == "__main__":
    main()
