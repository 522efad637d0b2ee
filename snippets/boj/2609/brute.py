"""정의대로 모든 약수와, a의 배수를 차례로 확인한다."""


def main() -> None:
    a, b = map(int, input().split())
    print(max(d for d in range(1, a + 1) if a % d == 0 and b % d == 0))
    print(next(x for x in range(a, a * b + 1, a) if x % b == 0))


if __name__ == "__main__":
    main()
