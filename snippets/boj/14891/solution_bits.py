"""톱니바퀴: 바퀴 하나를 8비트 정수 하나로 다룬다."""


# --8<-- [start:differ]
def differ(left: int, right: int) -> bool:
    # 인덱스 2는 5번 비트, 6은 1번 비트다.
    mixed = (left >> 5) ^ (right >> 1)
    return (mixed & 1) == 1
    # --8<-- [end:differ]


# --8<-- [start:clockwise]
def clockwise(gear: int) -> int:
    # 밀면 사라질 0번 비트를 챙겨 둔다.
    last = gear & 1
    shifted = gear >> 1
    return shifted | (last << 7)
    # --8<-- [end:clockwise]


# --8<-- [start:counterclockwise]
def counterclockwise(gear: int) -> int:
    first = gear >> 7
    shifted = gear << 1
    # 8번 자리로 넘친 비트는 직접 지운다.
    trimmed = shifted & 0xFF
    return trimmed | first
    # --8<-- [end:counterclockwise]


# --8<-- [start:operate]
def operate(gears: list[int], start: int, way: int) -> None:
    # 아무것도 돌리기 전에 범위부터 정한다.
    lo = hi = start
    while lo > 0 and differ(gears[lo - 1], gears[lo]):
        lo -= 1
    while hi < 3 and differ(gears[hi], gears[hi + 1]):
        hi += 1
    for i in range(lo, hi + 1):
        # 홀수 칸 떨어진 바퀴는 반대로 돈다.
        turn = -way if (i - start) % 2 else way
        if turn == 1:
            gears[i] = clockwise(gears[i])
        else:
            gears[i] = counterclockwise(gears[i])
    # --8<-- [end:operate]


# --8<-- [start:score]
def score(gears: list[int]) -> int:
    total = 0
    for i, gear in enumerate(gears):
        # 12시의 톱니가 점수의 i번 비트다.
        total |= (gear >> 7) << i
    return total
    # --8<-- [end:score]


def main() -> None:
    gears = [int(input(), 2) for _ in range(4)]
    for _ in range(int(input())):
        number, way = map(int, input().split())
        operate(gears, number - 1, way)
    print(score(gears))


if __name__ == "__main__":
    main()
