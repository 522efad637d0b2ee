"""최댓값을 0에서 시작해 갱신한다."""


def calculate(a: int, op: int, b: int) -> int:
    if op == 0:
        return a + b
    if op == 1:
        return a - b
    if op == 2:
        return a * b
    return a // b if a >= 0 else -(-a // b)


def extremes(
    numbers: list[int],
    stock: list[int],
) -> tuple[int, int]:
    results: list[int] = []

    def place(i: int, value: int) -> None:
        if i == len(numbers):
            results.append(value)
            return
        for op in range(4):
            if stock[op] == 0:
                continue
            stock[op] -= 1
            place(i + 1, calculate(value, op, numbers[i]))
            stock[op] += 1

    place(1, numbers[0])
    largest = 0
    for value in results:
        largest = max(largest, value)
    return largest, min(results)


def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    stock = list(map(int, input().split()))
    print(*extremes(numbers, stock), sep="\n")


if __name__ == "__main__":
    main()
