"""톱니는 그대로 두고, 바퀴마다 지금까지 돈 각도만 기록한다."""


def main() -> None:
    teeth = [input().strip() for _ in range(4)]
    angles = [0] * 4

    def pole(gear: int, bearing: int) -> str:
        """12시에서 시계 방향으로 bearing도인 곳에 와 있는 극."""
        return teeth[gear][(bearing - angles[gear]) % 360 // 45]

    for _ in range(int(input())):
        number, way = map(int, input().split())
        start = number - 1
        after = angles[:]
        for gear in range(4):
            between = range(min(gear, start), max(gear, start))
            if all(pole(i, 90) != pole(i + 1, 270) for i in between):
                after[gear] += 45 * way * (-1) ** len(between)
        angles = after
    print(int("".join(pole(gear, 0) for gear in (3, 2, 1, 0)), 2))


if __name__ == "__main__":
    main()
