"""나무 자르기: 나무를 M 이상 얻는 가장 높은 높이를 이분 탐색한다."""


# --8<-- [start:wood]
def wood(trees: list[int], height: int) -> int:
    total = 0
    for tree in trees:
        # 톱보다 낮은 나무는 잘리지 않는다.
        if tree > height:
            total += tree - height
    return total
    # --8<-- [end:wood]


def highest(trees: list[int], m: int) -> int:
    low, high = 0, max(trees)
    answer = 0
    while low <= high:
        # --8<-- [start:middle]
        mid = (low + high) // 2
        # --8<-- [end:middle]
        total = wood(trees, mid)
        if total >= m:
            # --8<-- [start:enough]
            # 된다. 저장하고 더 높은 쪽을 본다.
            answer = mid
            low = mid + 1
            # --8<-- [end:enough]
        else:
            # --8<-- [start:short]
            high = mid - 1
            # --8<-- [end:short]
    return answer


def main() -> None:
    _, m = map(int, input().split())
    trees = list(map(int, input().split()))
    print(highest(trees, m))


if __name__ == "__main__":
    main()
