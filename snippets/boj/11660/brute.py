"""질의마다 직사각형 안의 칸을 모두 더한다."""


def main() -> None:
    n, m = map(int, input().split())
    table = [list(map(int, input().split())) for _ in range(n)]
    for _ in range(m):
        x1, y1, x2, y2 = map(int, input().split())
        print(sum(sum(row[y1 - 1 : y2]) for row in table[x1 - 1 : x2]))


if __name__ == "__main__":
    main()
