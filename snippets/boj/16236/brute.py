"""1초마다 상어가 있을 수 있는 칸을 넓히고, 먹이가 들어오면 그리로 옮긴다."""


def main() -> None:
    n = int(input())
    sea = {
        (r, c): int(value)
        for r in range(n)
        for c, value in enumerate(input().split())
    }
    area = {cell for cell in sea if sea[cell] == 9}
    fish = {cell: value for cell, value in sea.items() if 1 <= value <= 6}
    # sizes[k]는 k마리를 먹은 상어의 크기다.
    sizes = [size for size in range(2, 40) for _ in range(size)]
    clock, meals = 0, [0]
    while True:
        size = sizes[len(meals) - 1]
        wider = {
            (r, c)
            for r, c in sea
            if fish.get((r, c), 0) <= size
            and area & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        }
        if wider <= area:
            break
        clock += 1
        area |= wider
        for cell in sea:
            if cell in area and fish.get(cell, size) < size:
                del fish[cell]
                area = {cell}
                meals.append(clock)
                break
    print(meals[-1])


if __name__ == "__main__":
    main()
