"""정렬: 삽입 정렬, 정렬 기준, 정렬한 뒤 이웃끼리 비교하기."""

from __future__ import annotations

from functools import cmp_to_key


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


# --8<-- [start:rank]
def rank(students: list[tuple[str, int]]) -> None:
    students.sort(key=cmp_to_key(compare))
    # --8<-- [end:rank]


# --8<-- [start:rows]
def sort_rows(rows: list[list[int]]) -> None:
    # 1번 칸이 작은 순, 같으면 0번 칸이 작은 순.
    rows.sort(key=lambda row: (row[1], row[0]))
    # --8<-- [end:rows]


# --8<-- [start:descending]
def descending(values: list[int]) -> list[int]:
    return sorted(values, reverse=True)
    # --8<-- [end:descending]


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
    print(smallest_gap(a), descending(a), sep="\n")
    insertion_sort(a)
    print(a)
    students = []
    rows = []
    for i in range(int(input())):
        name, score = input().split()
        students.append((name, int(score)))
        rows.append([i, int(score)])
    rank(students)
    sort_rows(rows)
    for student, row in zip(students, rows):
        print(student[0], row[0])


if __name__ == "__main__":
    main()
