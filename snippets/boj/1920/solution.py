"""수 찾기: 한 번 정렬해 두고, 찾는 수마다 이분 탐색을 한다."""


def contains(a: list[int], x: int) -> bool:
    # x가 있다면 low번 칸과 high번 칸 사이에 있다.
    low, high = 0, len(a) - 1
    while low <= high:
        mid = (low + high) // 2
        # --8<-- [start:narrow]
        if a[mid] == x:
            return True
        if a[mid] < x:
            low = mid + 1
        else:
            high = mid - 1
        # --8<-- [end:narrow]
    return False


def main() -> None:
    input()
    a = list(map(int, input().split()))
    input()
    queries = list(map(int, input().split()))
    # 정렬되어 있어야 절반을 버릴 수 있다.
    a.sort()
    answers = ["1" if contains(a, x) else "0" for x in queries]
    print("\n".join(answers))


if __name__ == "__main__":
    main()
