"""명령받은 바퀴부터 돌리고 나서 접점을 읽는다."""

from collections import deque


def differ(left: deque[str], right: deque[str]) -> bool:
    return left[2] != right[6]


def spread(
    linked: list[bool],
    turns: list[int],
    i: int,
    way: int,
) -> None:
    turns[i] = way
    if i > 0 and linked[i - 1] and not turns[i - 1]:
        spread(linked, turns, i - 1, -way)
    if i < 3 and linked[i] and not turns[i + 1]:
        spread(linked, turns, i + 1, -way)


def operate(gears: list[deque[str]], start: int, way: int) -> None:
    gears[start].rotate(way)
    linked = [differ(gears[i], gears[i + 1]) for i in range(3)]
    turns = [0, 0, 0, 0]
    spread(linked, turns, start, way)
    turns[start] = 0
    for gear, turn in zip(gears, turns):
        gear.rotate(turn)


def score(gears: list[deque[str]]) -> int:
    total = 0
    for i, gear in enumerate(gears):
        if gear[0] == "1":
            total += 2**i
    return total


def main() -> None:
    gears = [deque(input().strip()) for _ in range(4)]
    for _ in range(int(input())):
        number, way = map(int, input().split())
        operate(gears, number - 1, way)
    print(score(gears))


if __name__ == "__main__":
    main()
