"""곱셈: 지수를 2의 거듭제곱의 합으로 쪼갠다."""


# --8<-- [start:power]
def power(a: int, b: int, c: int) -> int:
    result = 1
    square = a % c
    for i in range(b.bit_length()):
        # --8<-- [start:take]
        # square는 a의 2**i제곱의 나머지다.
        if b >> i & 1:
            result = result * square % c
        # --8<-- [end:take]
        square = square * square % c
    return result


# --8<-- [end:power]


def main() -> None:
    a, b, c = map(int, input().split())
    print(power(a, b, c))


if __name__ == "__main__":
    main()
