"""수를 문자열인 채로 정렬한다."""


def least_total(times: list[str]) -> int:
    order = sorted(times)
    clock = total = 0
    for time in order:
        clock += int(time)
        total += clock
    return total


def main() -> None:
    input()
    times = input().split()
    print(least_total(times))


if __name__ == "__main__":
    main()
