"""스택 수열: 꺼낼 수가 들어갈 때까지 넣고, 맨 위를 확인한다."""

import sys


def operations(sequence: list[int]) -> list[str]:
    stack: list[int] = []
    # 끝에 가서 NO일 수도 있으므로 출력하지 않고 모아 둔다.
    signs: list[str] = []
    next_number = 1
    for target in sequence:
        # target을 아직 넣지 않았다면 target까지 넣는다.
        while next_number <= target:
            # --8<-- [start:push]
            stack.append(next_number)
            signs.append("+")
            next_number += 1
            # --8<-- [end:push]
        # 다른 수 밑에 깔린 target은 지금 꺼낼 수 없다.
        if stack[-1] != target:
            # --8<-- [start:blocked]
            return ["NO"]
            # --8<-- [end:blocked]
        # --8<-- [start:pop]
        stack.pop()
        signs.append("-")
        # --8<-- [end:pop]
    return signs


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    sequence = [int(read()) for _ in range(n)]
    print("\n".join(operations(sequence)))


if __name__ == "__main__":
    main()
