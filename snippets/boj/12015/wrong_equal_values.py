"""같은 값 뒤에도 이어 붙인다."""

from bisect import bisect_right


def best_tails(a: list[int]) -> list[int]:
    tails: list[int] = []
    for x in a:
        k = bisect_right(tails, x)
        if k == len(tails):
            tails.append(x)
        else:
            tails[k] = x
    return tails


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(len(best_tails(a)))


if __name__ == "__main__":
    main()
