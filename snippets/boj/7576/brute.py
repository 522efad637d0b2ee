"""날마다 안 익은 토마토를 모두 살펴, 옆에 익은 것이 있으면 익힌다."""


def main() -> None:
    _, n = map(int, input().split())
    box = {
        (r, c): state
        for r in range(n)
        for c, state in enumerate(map(int, input().split()))
    }
    days = 0
    while True:
        today = []
        for r, c in box:
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            if box[r, c] == 0 and 1 in map(box.get, around):
                today.append((r, c))
        if not today:
            break
        for cell in today:
            box[cell] = 1
        days += 1
    print(-1 if 0 in box.values() else days)


if __name__ == "__main__":
    main()
