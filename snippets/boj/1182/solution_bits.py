"""부분수열의 합: 정수의 비트로 어느 수를 골랐는지 나타낸다."""


def count_subsets(numbers: list[int], target: int) -> int:
    n = len(numbers)
    ways = 0
    # 0은 공집합이므로 1부터 센다.
    for mask in range(1, 1 << n):
        total = 0
        for i in range(n):
            if mask & (1 << i):
                total += numbers[i]
        if total == target:
            ways += 1
    return ways


def main() -> None:
    _, target = map(int, input().split())
    numbers = list(map(int, input().split()))
    print(count_subsets(numbers, target))


if __name__ == "__main__":
    main()
