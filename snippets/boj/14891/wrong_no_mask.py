"""왼쪽으로 밀어 넘친 비트를 지우지 않는다."""


def differ(left: int, right: int) -> bool:
    mixed = (left >> 5) ^ (right >> 1)
    return (mixed & 1) == 1


def clockwise(gear: int) -> int:
    last = gear & 1
    shifted = gear >> 1
    return shifted | (last << 7)


def counterclockwise(gear: int) -> int:
    first = gear >> 7
    shifted = gear << 1
    return shifted | first


def operate(gears: list[int], start: int, way: int) -> None:
    lo = hi = start
    while lo > 0 and differ(gears[lo - 1], gears[lo]):
        lo -= 1
    while hi < 3 and differ(gears[hi], gears[hi + 1]):
        hi += 1
    for i in range(lo, hi + 1):
        turn = -way if (i - start) % 2 else way
        if turn == 1:
            gears[i] = clockwise(gears[i])
        else:
            gears[i] = counterclockwise(gears[i])


def score(gears: list[int]) -> int:
    total = 0
    for i, gear in enumerate(gears):
        total |= (gear >> 7) << i
    return total


def main() -> None:
    gears = [int(input(), 2) for _ in range(4)]
    for _ in range(int(input())):
        number, way = map(int, input().split())
        operate(gears, number - 1, way)
    print(score(gears))


if __name__ == "__main__":
    main()
