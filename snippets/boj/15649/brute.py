"""중복을 허락한 수열을 모두 만들고, 같은 수가 없는 것만 남긴다."""

from itertools import product


def main() -> None:
    n, m = map(int, input().split())
    for sequence in product(range(1, n + 1), repeat=m):
        if len(set(sequence)) == m:
            print(*sequence)


if __name__ == "__main__":
    main()
