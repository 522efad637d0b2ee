"""모든 쌍의 합을 구한다."""

from itertools import combinations


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(*min(combinations(a, 2), key=lambda pair: abs(sum(pair))))


if __name__ == "__main__":
    main()
