"""두 포인터: 양 끝에서 좁히기와 같은 방향으로 밀기."""

from __future__ import annotations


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
    inside: dict[int, int] = {}
    best = left = 0
    for right, x in enumerate(a):
        # --8<-- [start:slide]
        inside[x] = inside.get(x, 0) + 1
        # 겹칠 수 있는 값은 방금 넣은 x뿐이다.
        while inside[x] > 1:
            inside[a[left]] -= 1
            left += 1
        best = max(best, right - left + 1)
        # --8<-- [end:slide]
    return best
    # --8<-- [end:window]


# --8<-- [start:fixed]
def best_window(a: list[int], k: int) -> int:
    # k는 1 이상이고 배열의 길이 이하다.
    total = sum(a[:k])
    best = total
    for right in range(k, len(a)):
        # 하나가 들어오고, k칸 앞의 하나가 나간다.
        total += a[right]
        total -= a[right - k]
        best = max(best, total)
    return best
    # --8<-- [end:fixed]


def main() -> None:
    # 첫 줄에 배열, 둘째 줄에 찾을 합과 구간의 길이를 받는다.
    a = list(map(int, input().split()))
    target, k = map(int, input().split())
    print(find_pair(sorted(a), target))
    print(longest_distinct(a), best_window(a, k))


if __name__ == "__main__":
    main()
