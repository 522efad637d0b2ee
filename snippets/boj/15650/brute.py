"""수마다 넣을지 뺄지를 모두 정해 보고, M개인 것만 정렬해 출력한다."""

from itertools import compress, product


def main() -> None:
    n, m = map(int, input().split())
    found = [
        list(compress(range(1, n + 1), taken))
        for taken in product([0, 1], repeat=n)
        if sum(taken) == m
    ]
    for sequence in sorted(found):
        print(*sequence)


if __name__ == "__main__":
    main()
