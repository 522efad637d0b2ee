"""정렬하지 않고, 두 사람마다 누가 누구를 기다릴지를 따로 정한다."""

from itertools import combinations


def main() -> None:
    input()
    times = list(map(int, input().split()))
    # 어느 두 사람이든 한 명은 다른 한 명이 쓰는 동안 기다린다.
    waits = sum(min(pair) for pair in combinations(times, 2))
    print(sum(times) + waits)


if __name__ == "__main__":
    main()
