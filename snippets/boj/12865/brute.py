"""물건의 부분 집합을 모두 만들어 본다."""


def main() -> None:
    n, limit = map(int, input().split())
    bags = [(0, 0)]
    for _ in range(n):
        weight, value = map(int, input().split())
        bags += [(w + weight, v + value) for w, v in bags]
    print(max(v for w, v in bags if w <= limit))


if __name__ == "__main__":
    main()
