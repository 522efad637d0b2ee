"""최대공약수와 최소공배수: 유클리드 호제법."""


def gcd(a: int, b: int) -> int:
    while b != 0:
        # 나머지로 바꿔도 공약수는 그대로다.
        # --8<-- [start:reduce]
        a, b = b, a % b
        # --8<-- [end:reduce]
    # --8<-- [start:found]
    return a
    # --8<-- [end:found]


def main() -> None:
    a, b = map(int, input().split())
    g = gcd(a, b)
    print(g)
    # a와 b에 겹쳐 들어 있는 g는 한 번만 곱한다.
    print(a // g * b)


if __name__ == "__main__":
    main()
