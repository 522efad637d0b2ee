"""배열을 그대로 고치고 구간을 그대로 더한다."""


def main() -> None:
    n, m, k = map(int, input().split())
    values = [int(input()) for _ in range(n)]
    for _ in range(m + k):
        kind, b, c = map(int, input().split())
        if kind == 1:
            values[b - 1] = c
        else:
            print(sum(values[b - 1 : c]))


if __name__ == "__main__":
    main()
