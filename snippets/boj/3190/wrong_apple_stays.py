"""먹은 사과를 지우지 않는다."""

from collections import deque

DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
TURNS = {"D": 1, "L": 3}


def play(
    n: int,
    apples: set[tuple[int, int]],
    turns: dict[int, int],
) -> int:
    body = deque([(1, 1)])
    occupied = {(1, 1)}
    r, c, d = 1, 1, 1
    second = 0
    while True:
        second += 1
        r, c = r + DR[d], c + DC[d]
        inside = 1 <= r <= n and 1 <= c <= n
        if not inside or (r, c) in occupied:
            return second
        body.append((r, c))
        occupied.add((r, c))
        if (r, c) not in apples:
            occupied.discard(body.popleft())
        d = (d + turns.get(second, 0)) % 4


def main() -> None:
    n = int(input())
    apples = set()
    for _ in range(int(input())):
        r, c = map(int, input().split())
        apples.add((r, c))
    turns = {}
    for _ in range(int(input())):
        x, letter = input().split()
        turns[int(x)] = TURNS[letter]
    print(play(n, apples, turns))


if __name__ == "__main__":
    main()
