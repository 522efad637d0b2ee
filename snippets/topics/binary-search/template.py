"""이분 탐색: 조건이 참인 쪽과 거짓인 쪽의 경계를 찾는다."""

from collections.abc import Callable


# --8<-- [start:boundary]
def boundary(
    good: int,
    bad: int,
    test: Callable[[int], bool],
) -> int:
    # 어느 쪽이 큰 수여도 되게 절댓값을 쓴다.
    while abs(good - bad) > 1:
        # --8<-- [start:halve]
        mid = (good + bad) // 2
        if test(mid):
            good = mid
        else:
            bad = mid
        # --8<-- [end:halve]
    return good
    # --8<-- [end:boundary]


# --8<-- [start:first]
def first_at_least(a: list[int], x: int) -> int:
    # 배열 밖의 두 자리는 읽히지 않는다.
    return boundary(len(a), -1, lambda i: a[i] >= x)
    # --8<-- [end:first]


# --8<-- [start:minutes]
def min_minutes(times: list[int], n: int) -> int:
    def enough(t: int) -> bool:
        return sum(t // x for x in times) >= n

    # 가장 빠른 기계 혼자서도 끝내는 시간
    plenty = min(times) * n
    return boundary(plenty, 0, enough)
    # --8<-- [end:minutes]


def main() -> None:
    a = list(map(int, input().split()))
    print(first_at_least(a, int(input())))


if __name__ == "__main__":
    main()
