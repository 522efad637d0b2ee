"""정렬: 삽입 정렬, 정렬 기준, 정렬한 뒤 이웃끼리 비교하기."""


# --8<-- [start:insertion]
def insertion_sort(a: list[int]) -> None:
    for i in range(1, len(a)):
        # --8<-- [start:insert]
        # 왼쪽 이웃이 더 큰 동안 자리를 바꾼다.
        j = i
        while j > 0 and a[j - 1] > a[j]:
            a[j - 1], a[j] = a[j], a[j - 1]
            j -= 1
        # --8<-- [end:insert]
    # --8<-- [end:insertion]


# --8<-- [start:compare]
def compare(a: tuple[str, int], b: tuple[str, int]) -> int:
    """(이름, 점수) 둘 가운데 a가 앞이면 음수다."""
    if a[1] != b[1]:
        return -1 if a[1] > b[1] else 1
    if a[0] != b[0]:
        return -1 if a[0] < b[0] else 1
    return 0
    # --8<-- [end:compare]


# --8<-- [start:gap]
def smallest_gap(values: list[int]) -> int:
    """values에는 수가 둘 이상 있다."""
    a = sorted(values)
    best = a[1] - a[0]
    for i in range(2, len(a)):
        best = min(best, a[i] - a[i - 1])
    return best
    # --8<-- [end:gap]


def main() -> None:
    # --8<-- [start:read]
    a = list(map(int, input().split()))
    # --8<-- [end:read]
    insertion_sort(a)
    print(*a)


if __name__ == "__main__":
    main()
