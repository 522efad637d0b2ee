"""모든 구간의 합을 직접 구한다."""


def main() -> None:
    n, s = map(int, input().split())
    a = list(map(int, input().split()))
    lengths = [
        stop - start
        for start in range(n)
        for stop in range(start + 1, n + 1)
        if sum(a[start:stop]) >= s
    ]
    print(min(lengths, default=0))


if __name__ == "__main__":
    main()
