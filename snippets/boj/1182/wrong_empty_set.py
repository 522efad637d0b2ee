"""아무것도 고르지 않은 경우도 센다."""


def count_subsets(numbers: list[int], target: int) -> int:
    def count(i: int, total: int) -> int:
        if i == len(numbers):
            return 1 if total == target else 0
        taken = count(i + 1, total + numbers[i])
        skipped = count(i + 1, total)
        return taken + skipped

    ways = count(0, 0)
    return ways


def main() -> None:
    _, target = map(int, input().split())
    numbers = list(map(int, input().split()))
    print(count_subsets(numbers, target))


if __name__ == "__main__":
    main()
