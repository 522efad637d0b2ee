"""모든 구간을 뒤집어 읽어 보고, 대칭인 가장 긴 것을 고른다."""

from textwrap import fill


def main() -> None:
    n = int(input())
    row = input().split()
    for _ in range(int(input())):
        sex, x = map(int, input().split())
        if sex == 1:
            chosen = [i for i in range(n) if (i + 1) % x == 0]
        else:
            chosen = []
            for reach in range(n):
                span = [i for i in range(n) if abs(i + 1 - x) <= reach]
                part = [row[i] for i in span]
                if len(span) == 2 * reach + 1 and part == part[::-1]:
                    chosen = span
        for i in chosen:
            row[i] = "1" if row[i] == "0" else "0"
    # 한 자리 수 20개와 그 사이의 공백은 39자다.
    print(fill(" ".join(row), 39))


if __name__ == "__main__":
    main()
