"""높이를 1씩 낮추며 시험한다."""


def wood(trees: list[int], height: int) -> int:
    total = 0
    for tree in trees:
        if tree > height:
            total += tree - height
    return total


def highest(trees: list[int], m: int) -> int:
    answer = max(trees)
    while wood(trees, answer) < m:
        answer -= 1
    return answer


def main() -> None:
    _, m = map(int, input().split())
    trees = list(map(int, input().split()))
    print(highest(trees, m))


if __name__ == "__main__":
    main()
