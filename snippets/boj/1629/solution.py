"""곱셈: 지수가 절반인 거듭제곱을 한 번 구해서 제곱한다."""


# --8<-- [start:power]
def power(a: int, b: int, c: int) -> int:
    if b == 1:
        # a가 c 이상일 수 있다.
        # --8<-- [start:base]
        return a % c
        # --8<-- [end:base]
    # 두 번 쓸 값이므로 변수에 담아 둔다.
    # --8<-- [start:ask]
    half = power(a, b // 2, c)
    # --8<-- [end:ask]
    # --8<-- [start:square]
    result = half * half % c
    if b % 2 == 1:
        # b // 2에서 버린 하나를 채운다.
        result = result * a % c
    # --8<-- [end:square]
    return result
    # --8<-- [end:power]


def main() -> None:
    a, b, c = map(int, input().split())
    print(power(a, b, c))


if __name__ == "__main__":
    main()
