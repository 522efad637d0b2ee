"""두 포인터: 양 끝에서 좁히기와 같은 방향으로 밀기."""

from collections import Counter


# --8<-- [start:pair]
def find_pair(a: list[int], target: int) -> list[int]:
    """합이 target인 두 수. 없으면 빈 리스트다."""
    # a는 오름차순이어야 한다.
    left, right = 0, len(a) - 1
    while left < right:
        total = a[left] + a[right]
        # --8<-- [start:compare]
        if total == target:
            return [a[left], a[right]]
        if total < target:
            left += 1
        else:
            right -= 1
        # --8<-- [end:compare]
    return []
    # --8<-- [end:pair]


# --8<-- [start:window]
def longest_distinct(a: list[int]) -> int:
    # 값마다 구간에 몇 개 들어 있는지 센다.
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
    # 입력 예: 첫 줄에 1 3 4 6 9 11, 둘째 줄에 13
    a = list(map(int, input().split()))
    print(find_pair(sorted(a), int(input())))
    print(longest_distinct(a))


if __name__ == "__main__":
    main()
