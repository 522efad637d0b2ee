"""부분수열의 합: 수마다 넣는 경우와 건너뛰는 경우로 나눈다."""


def count_subsets(numbers: list[int], target: int) -> int:
    def count(i: int, total: int) -> int:
        # 모든 수를 정한 뒤에만 합을 확인한다.
        if i == len(numbers):
            # --8<-- [start:check]
            return 1 if total == target else 0
            # --8<-- [end:check]
        taken = count(i + 1, total + numbers[i])
        skipped = count(i + 1, total)
        return taken + skipped

    ways = count(0, 0)
    # 아무것도 고르지 않은 경우도 합이 0이다.
    if target == 0:
        ways -= 1
    return ways


def main() -> None:
    _, target = map(int, input().split())
    numbers = list(map(int, input().split()))
    print(count_subsets(numbers, target))


if __name__ == "__main__":
    main()
