"""마지막 끝값보다 큰 수만 받아들인다."""

from bisect import bisect_left


def best_tails(a: list[int]) -> list[int]:
    tails: list[int] = []
    for x in a:
        k = bisect_left(tails, x)
        if k == len(tails):
            tails.append(x)
    return tails


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(len(best_tails(a)))


if __name__ == "__main__":
    main()
