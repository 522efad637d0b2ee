"""이분 탐색: 정렬된 배열에서 찾기와 답을 탐색하기."""

from __future__ import annotations


# --8<-- [start:lower_bound]
def lower_bound(a: list[int], x: int) -> int:
    """x 이상인 첫 칸. 없으면 len(a)다."""
    low, high = 0, len(a) - 1
    answer = len(a)
    while low <= high:
        mid = (low + high) // 2
        if a[mid] >= x:
            # --8<-- [start:go_left]
            # 저장해 두고, 더 왼쪽에도 있는지 본다.
            answer = mid
            high = mid - 1
            # --8<-- [end:go_left]
        else:
            # --8<-- [start:go_right]
            low = mid + 1
            # --8<-- [end:go_right]
    return answer
    # --8<-- [end:lower_bound]


# --8<-- [start:upper_bound]
def upper_bound(a: list[int], x: int) -> int:
    """x보다 큰 첫 칸. 없으면 len(a)다."""
    low, high = 0, len(a) - 1
    answer = len(a)
    while low <= high:
        mid = (low + high) // 2
        if a[mid] > x:
            answer = mid
            high = mid - 1
        else:
            low = mid + 1
    return answer
    # --8<-- [end:upper_bound]


# --8<-- [start:days]
def days_needed(books: list[int], pace: int) -> int:
    days = 0
    for pages in books:
        # 올림한 몫. 한 쪽만 남아도 하루가 든다.
        days += (pages + pace - 1) // pace
    return days
    # --8<-- [end:days]


# --8<-- [start:pace]
def slowest_pace(books: list[int], days: int) -> int:
    low, high = 1, max(books)
    # 하루에 한 권씩 끝내는 속도는 언제나 된다.
    answer = high
    while low <= high:
        mid = (low + high) // 2
        if days_needed(books, mid) <= days:
            # 저장해 두고, 더 느려도 되는지 본다.
            answer = mid
            high = mid - 1
        else:
            low = mid + 1
    return answer
    # --8<-- [end:pace]


def main() -> None:
    # 배열, 찾을 값, 책들의 쪽수, 날수를 한 줄씩 받는다.
    a = list(map(int, input().split()))
    x = int(input())
    print(lower_bound(a, x), upper_bound(a, x))
    books = list(map(int, input().split()))
    print(slowest_pace(books, int(input())))


if __name__ == "__main__":
    main()
