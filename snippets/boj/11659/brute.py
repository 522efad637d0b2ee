"""질의마다 구간의 수를 모두 더한다."""


def main() -> None:
    _, m = map(int, input().split())
    a = list(map(int, input().split()))
    for _ in range(m):
        i, j = map(int, input().split())
        print(sum(a[i - 1 : j]))


if __name__ == "__main__":
    main()
