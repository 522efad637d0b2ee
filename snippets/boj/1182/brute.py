"""고를 개수를 1부터 N까지 바꾸며 조합을 모두 더해 본다."""

from itertools import combinations


def main() -> None:
    n, target = map(int, input().split())
    numbers = list(map(int, input().split()))
    print(
        sum(
            sum(chosen) == target
            for size in range(1, n + 1)
            for chosen in combinations(numbers, size)
        )
    )


if __name__ == "__main__":
    main()
