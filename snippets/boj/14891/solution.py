"""톱니바퀴: 돌 바퀴를 모두 정한 뒤에 한꺼번에 돌린다."""

from collections import deque


# --8<-- [start:differ]
def differ(left: deque[str], right: deque[str]) -> bool:
    # 왼쪽의 3시와 오른쪽의 9시가 맞닿는다.
    return left[2] != right[6]
    # --8<-- [end:differ]


# --8<-- [start:spread]
def spread(
    linked: list[bool],
    turns: list[int],
    i: int,
    way: int,
) -> None:
    # --8<-- [start:decide]
    turns[i] = way
    # --8<-- [end:decide]
    # --8<-- [start:pass_on]
    # 이미 정한 바퀴로는 되돌아가지 않는다.
    if i > 0 and linked[i - 1] and not turns[i - 1]:
        spread(linked, turns, i - 1, -way)
    if i < 3 and linked[i] and not turns[i + 1]:
        spread(linked, turns, i + 1, -way)
    # --8<-- [end:pass_on]
    # --8<-- [end:spread]


# --8<-- [start:operate]
def operate(gears: list[deque[str]], start: int, way: int) -> None:
    # --8<-- [start:read]
    # 돌리면 맞닿는 톱니가 바뀌니 먼저 읽는다.
    linked = [differ(gears[i], gears[i + 1]) for i in range(3)]
    # --8<-- [end:read]
    turns = [0, 0, 0, 0]
    spread(linked, turns, start, way)
    # --8<-- [start:rotate]
    for gear, turn in zip(gears, turns):
        gear.rotate(turn)
    # --8<-- [end:rotate]
    # --8<-- [end:operate]


# --8<-- [start:score]
def score(gears: list[deque[str]]) -> int:
    total = 0
    for i, gear in enumerate(gears):
        if gear[0] == "1":
            total += 2**i
    return total
    # --8<-- [end:score]


def main() -> None:
    gears = [deque(input().strip()) for _ in range(4)]
    for _ in range(int(input())):
        number, way = map(int, input().split())
        operate(gears, number - 1, way)
    print(score(gears))


if __name__ == "__main__":
    main()
