"""가장 낮은 나무의 높이부터 찾는다."""


def wood(trees: list[int], height: int) -> int:
    total = 0
    for tree in trees:
        if tree > height:
            total += tree - height
    return total


def highest(trees: list[int], m: int) -> int:
    low, high = min(trees), max(trees)
    answer = low
    while low <= high:
        mid = (low + high) // 2
        total = wood(trees, mid)
        if total >= m:
            answer = mid
            low = mid + 1
        else:
            high = mid - 1
    return answer


def main() -> None:
    _, m = map(int, input().split())
    trees = list(map(int, input().split()))
    print(highest(trees, m))


if __name__ == "__main__":
    main()
