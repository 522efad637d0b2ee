"""최대공약수: 더 작은 쌍으로 바꾸어 간다."""


def gcd(a: int, b: int) -> int:
    while b > 0:
        # --8<-- [start:shrink]
        # 나머지로 바꾸어도 공약수는 그대로다.
        a, b = b, a % b
        # --8<-- [end:shrink]
    return a


def main() -> None:
    a, b = map(int, input().split())
    print(gcd(a, b))


if __name__ == "__main__":
    main()
