"""값마다, 그보다 작은 서로 다른 값을 직접 센다."""


def main() -> None:
    input()
    values = list(map(int, input().split()))
    print(*(len({y for y in values if y < x}) for x in values))


if __name__ == "__main__":
    main()
