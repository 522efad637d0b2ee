"""같은 연산자끼리 자리만 바꾼 순열도 모두 계산한다."""

from itertools import permutations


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
    signs = [op for op in range(4) for _ in range(stock[op])]
    for order in permutations(signs):
        value = numbers[0]
        for i, op in enumerate(order, 1):
            value = calculate(value, op, numbers[i])
        results.append(value)
    return max(results), min(results)


def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    stock = list(map(int, input().split()))
    print(*extremes(numbers, stock), sep="\n")


if __name__ == "__main__":
    main()
