"""세그먼트 트리: 합치는 연산을 바꿔 끼울 수 있는 반복문 구현."""

from collections.abc import Callable


# --8<-- [start:build]
class SegmentTree:
    def __init__(
        self,
        values: list[int],
        merge: Callable[[int, int], int],
        empty: int,
    ) -> None:
        size = 1
        while size < len(values):
            size *= 2
        tree = [empty] * (2 * size)
        tree[size : size + len(values)] = values
        self.size, self.tree = size, tree
        self.merge, self.empty = merge, empty
        for i in range(size - 1, 0, -1):
            self._repair(i)

    def _repair(self, i: int) -> None:
        t = self.tree
        t[i] = self.merge(t[2 * i], t[2 * i + 1])
        # --8<-- [end:build]

    # --8<-- [start:assign]
    def assign(self, at: int, value: int) -> None:
        i = self.size + at
        self.tree[i] = value
        while i > 1:
            i //= 2
            self._repair(i)
        # --8<-- [end:assign]

    # --8<-- [start:query]
    def query(self, first: int, last: int) -> int:
        tree, merge = self.tree, self.merge
        left = self.size + first
        right = self.size + last
        # 순서를 지키려고 양쪽을 따로 모은다.
        head = tail = self.empty
        while left <= right:
            # --8<-- [start:take]
            if left % 2 == 1:
                head = merge(head, tree[left])
                left += 1
            if right % 2 == 0:
                tail = merge(tree[right], tail)
                right -= 1
            # --8<-- [end:take]
            left //= 2
            right //= 2
        return merge(head, tail)
        # --8<-- [end:query]


def main() -> None:
    values = list(map(int, input().split()))
    lows = SegmentTree(values, min, 10**18)
    for _ in range(int(input())):
        first, last = map(int, input().split())
        print(lows.query(first, last))


if __name__ == "__main__":
    main()
