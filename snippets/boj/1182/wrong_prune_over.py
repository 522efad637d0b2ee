"""합이 S를 넘으면 그만둔다."""


def count_subsets(numbers: list[int], target: int) -> int:
    def count(i: int, total: int) -> int:
        if total > target:
            return 0
        if i == len(numbers):
            return 1 if total == target else 0
        taken = count(i + 1, total + numbers[i])
        skipped = count(i + 1, total)
        return taken + skipped

    ways = count(0, 0)
    if target == 0:
        ways -= 1
    return ways


def main() -> None:
    _, target = map(int, input().split())
    numbers = list(map(int, input().split()))
    print(count_subsets(numbers, target))


if __name__ == "__main__":
    main()
