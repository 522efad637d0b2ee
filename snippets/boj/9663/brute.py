"""행마다 퀸이 놓일 열을 순열로 정하고, 모든 쌍의 대각선을 확인한다."""

from itertools import combinations, permutations


def main() -> None:
    n = int(input())
    pairs = list(combinations(range(n), 2))
    total = 0
    for cols in permutations(range(n)):
        for a, b in pairs:
            if abs(cols[a] - cols[b]) == b - a:
                break
        else:
            total += 1
    print(total)


if __name__ == "__main__":
    main()
