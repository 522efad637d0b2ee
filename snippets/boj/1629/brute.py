"""A를 B번 곱한 수를 실제로 만든 뒤 C로 나눈다."""


def main() -> None:
    a, b, c = map(int, input().split())
    product = 1
    for _ in range(b):
        product *= a
    print(product % c)


if __name__ == "__main__":
    main()
