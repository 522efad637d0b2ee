"""큐와 덱: 차례대로 처리하기와 양 끝 쓰기."""

from __future__ import annotations

# --8<-- [start:finish_order]
from collections import deque


def finish_order(pages: list[int]) -> list[int]:
    """한 장씩 돌아가며 인쇄할 때 문서가 끝나는 순서."""
    # (문서 번호, 남은 장수)
    # --8<-- [start:line]
    queue = deque(enumerate(pages))
    finished = []
    # --8<-- [end:line]
    while queue:
        # --8<-- [start:turn]
        number, left = queue.popleft()
        if left > 1:
            queue.append((number, left - 1))
        else:
            finished.append(number)
        # --8<-- [end:turn]
    return finished
    # --8<-- [end:finish_order]


# --8<-- [start:undo_history]
def undo_history(keys: str, limit: int) -> str:
    """<가 실행 취소일 때, 아직 취소할 수 있는 작업들."""
    history: deque[str] = deque()
    for key in keys:
        # --8<-- [start:press]
        if key != "<":
            history.append(key)
            if len(history) > limit:
                history.popleft()
        elif history:
            history.pop()
        # --8<-- [end:press]
    return "".join(history)
    # --8<-- [end:undo_history]


if __name__ == "__main__":
    print(finish_order(list(map(int, input().split()))))
    print(undo_history(input(), 3))
