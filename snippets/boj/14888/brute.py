"""연산자의 순열을 모두 만들어 식마다 처음부터 계산한다."""

from fractions import Fraction
from itertools import permutations


def main() -> None:
    input()
    first, *rest = map(int, input().split())
    counts = map(int, input().split())
    signs = "".join(s * k for s, k in zip("+-*/", counts, strict=True))
    results = []
    for order in set(permutations(signs)):
        value = first
        for sign, number in zip(order, rest, strict=True):
            if sign == "+":
                value += number
            elif sign == "-":
                value -= number
            elif sign == "*":
                value *= number
            else:
                value = int(Fraction(value, number))
        results.append(value)
    print(max(results))
    print(min(results))


if __name__ == "__main__":
    main()
