"""수를 받을 때마다 전부 정렬해서 가운데를 읽는다."""


def main() -> None:
    seen = []
    for k in range(1, int(input()) + 1):
        seen.append(int(input()))
        print(sorted(seen)[(k - 1) // 2])


if __name__ == "__main__":
    main()
