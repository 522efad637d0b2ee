"""ATM: 짧게 걸리는 사람부터 세운다."""


def least_total(times: list[int]) -> int:
    # 앞사람의 시간일수록 여러 번 더해진다.
    order = sorted(times)
    clock = total = 0
    for time in order:
        # --8<-- [start:serve]
        # 자기가 쓰는 시간까지 더해야 끝난다.
        clock += time
        total += clock
        # --8<-- [end:serve]
    return total


def main() -> None:
    input()
    times = list(map(int, input().split()))
    print(least_total(times))


if __name__ == "__main__":
    main()
