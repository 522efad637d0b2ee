"""범위의 수를 하나씩 직접 나눠 본다."""

from math import isqrt


def main() -> None:
    m, n = map(int, input().split())
    for x in range(max(m, 2), n + 1):
        if all(x % d for d in range(2, isqrt(x) + 1)):
            print(x)


if __name__ == "__main__":
    main()
