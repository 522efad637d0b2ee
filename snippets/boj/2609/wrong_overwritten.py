"""호제법이 바꿔 놓은 a와 b로 최소공배수를 구한다."""


def main() -> None:
    a, b = map(int, input().split())
    while b != 0:
        a, b = b, a % b
    g = a
    print(g)
    print(a // g * b)


if __name__ == "__main__":
    main()
