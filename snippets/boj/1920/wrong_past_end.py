"""high를 배열 밖에서 시작한다."""


def contains(a: list[int], x: int) -> bool:
    low, high = 0, len(a)
    while low <= high:
        mid = (low + high) // 2
        if a[mid] == x:
            return True
        if a[mid] < x:
            low = mid + 1
        else:
            high = mid - 1
    return False


def main() -> None:
    input()
    a = list(map(int, input().split()))
    input()
    queries = list(map(int, input().split()))
    a.sort()
    answers = ["1" if contains(a, x) else "0" for x in queries]
    print("\n".join(answers))


if __name__ == "__main__":
    main()
