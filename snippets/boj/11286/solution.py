"""절댓값 힙: (절댓값, 원래 값)을 최소 힙에 넣는다."""

import sys
from heapq import heappop, heappush


# --8<-- [start:process]
def process(commands: list[int]) -> list[int]:
    heap: list[tuple[int, int]] = []
    answers = []
    for x in commands:
        if x != 0:
            # --8<-- [start:push]
            # 절댓값이 같으면 둘째 값을 비교한다.
            heappush(heap, (abs(x), x))
            # --8<-- [end:push]
        elif heap:
            # --8<-- [start:pop]
            answers.append(heappop(heap)[1])
            # --8<-- [end:pop]
        else:
            # --8<-- [start:empty]
            answers.append(0)
            # --8<-- [end:empty]
    return answers
    # --8<-- [end:process]


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    commands = [int(read()) for _ in range(n)]
    print("\n".join(map(str, process(commands))))


if __name__ == "__main__":
    main()
