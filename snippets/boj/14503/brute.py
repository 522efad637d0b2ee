"""회전을 묶지 않고 규칙을 한 번에 하나씩 적용한다."""


def main() -> None:
    n, _ = map(int, input().split())
    r, c, d = map(int, input().split())
    # 동쪽이 1, 북쪽이 1j인 복소평면에서 좌회전은 1j를 곱하는 것이다.
    floor = {
        complex(col, -row)
        for row in range(n)
        for col, value in enumerate(input().split())
        if value == "0"
    }
    compass = [1j, 1, -1j, -1]
    here, facing = complex(c, -r), compass[d]
    dirty = set(floor)
    while here in floor:
        dirty.discard(here)
        if any(here + side in dirty for side in compass):
            facing *= 1j
            if here + facing in dirty:
                here += facing
        else:
            here -= facing
    print(len(floor) - len(dirty))


if __name__ == "__main__":
    main()
