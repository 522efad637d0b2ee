"""두 포인터: 양 끝에서 좁히기와 같은 방향으로 밀기."""

from collections import Counter


# --8<-- [start:pair]
def find_pair(
    a: list[int],
    target: int,
) -> tuple[int, int] | None:
    # a는 오름차순이어야 한다.
    left, right = 0, len(a) - 1
    while left < right:
        # --8<-- [start:compare]
        total = a[left] + a[right]
        # --8<-- [end:compare]
        if total == target:
            return left, right
        if total < target:
            left += 1
        else:
            right -= 1
    return None
    # --8<-- [end:pair]


# --8<-- [start:window]
def longest_distinct(a: list[int]) -> int:
    inside: Counter[int] = Counter()
    best = left = 0
    for right, x in enumerate(a):
        # --8<-- [start:slide]
        inside[x] += 1
        # 겹칠 수 있는 값은 방금 넣은 x뿐이다.
        while inside[x] > 1:
            inside[a[left]] -= 1
            left += 1
        best = max(best, right - left + 1)
        # --8<-- [end:slide]
    return best
    # --8<-- [end:window]


def main() -> None:
    a = list(map(int, input().split()))
    print(find_pair(sorted(a), int(input())))
    print(longest_distinct(a))


if __name__ == "__main__":
    main()
