"""끝값을 바꾸지 않고 사이에 끼워 넣는다."""

from bisect import bisect_left


def best_tails(a: list[int]) -> list[int]:
    tails: list[int] = []
    for x in a:
        k = bisect_left(tails, x)
        if k == len(tails):
            tails.append(x)
        else:
            tails.insert(k, x)
    return tails


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(len(best_tails(a)))


if __name__ == "__main__":
    main()
