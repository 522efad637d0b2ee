"""백트래킹: 고르고, 내려가고, 되돌린다."""

from __future__ import annotations


# --8<-- [start:arrangements]
def arrangements(n: int, m: int) -> list[list[int]]:
    """0부터 n - 1까지에서 m개를 뽑은 순열."""
    found = []
    path: list[int] = []
    used = [False] * n

    def extend() -> None:
        if len(path) == m:
            # path는 계속 바뀌므로 복사한다.
            found.append(path[:])
            return
        for x in range(n):
            if used[x]:
                continue
            # --8<-- [start:choose]
            used[x] = True
            path.append(x)
            # --8<-- [end:choose]
            extend()
            # --8<-- [start:undo]
            path.pop()
            used[x] = False
            # --8<-- [end:undo]

    extend()
    return found
    # --8<-- [end:arrangements]


# --8<-- [start:subsets]
def subsets_with_sum(
    numbers: list[int],
    target: int,
) -> list[list[int]]:
    """양수 numbers에서 합이 target인 조합."""
    items = sorted(numbers)
    found = []
    path: list[int] = []

    def pick(start: int, total: int) -> None:
        if total == target:
            # --8<-- [start:record]
            found.append(path[:])
            return
            # --8<-- [end:record]
        for i in range(start, len(items)):
            if total + items[i] > target:
                # --8<-- [start:prune]
                # 뒤의 수는 더 커서 볼 것도 없다.
                break
                # --8<-- [end:prune]
            path.append(items[i])
            pick(i + 1, total + items[i])
            path.pop()

    pick(0, 0)
    return found
    # --8<-- [end:subsets]


# --8<-- [start:game]
def can_win(stones: int) -> bool:
    """지금 차례인 사람이 이길 수 있는가."""
    for take in (1, 2):
        if take > stones:
            break
        # 다음 호출은 상대의 차례다.
        if not can_win(stones - take):
            return True
    return False
    # --8<-- [end:game]


def main() -> None:
    target, *numbers = map(int, input().split())
    n = len(numbers)
    for path in arrangements(n, 2) + subsets_with_sum(numbers, target):
        print(path)
    print(int(can_win(n)))


if __name__ == "__main__":
    main()
