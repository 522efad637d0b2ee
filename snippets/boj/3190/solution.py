"""뱀: 몸을 덱에 담아 머리와 꼬리만 고친다."""

from collections import deque

# --8<-- [start:constants]
# 북, 동, 남, 서. 번호가 1 늘면 우회전이다.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
TURNS = {"D": 1, "L": 3}
# --8<-- [end:constants]


# --8<-- [start:play]
def play(
    n: int,
    apples: set[tuple[int, int]],
    turns: dict[int, int],
) -> int:
    # 덱의 왼쪽 끝이 꼬리, 오른쪽 끝이 머리다.
    body = deque([(1, 1)])
    occupied = {(1, 1)}
    r, c, d = 1, 1, 1
    second = 0
    while True:
        # --8<-- [start:tick]
        second += 1
        r, c = r + DR[d], c + DC[d]
        # --8<-- [start:crash]
        inside = 1 <= r <= n and 1 <= c <= n
        # 꼬리는 아직 제자리에 있다.
        if not inside or (r, c) in occupied:
            return second
        # --8<-- [end:crash]
        # --8<-- [start:advance]
        body.append((r, c))
        occupied.add((r, c))
        if (r, c) in apples:
            apples.remove((r, c))
        else:
            occupied.discard(body.popleft())
        # 회전은 이번 초의 이동이 끝난 뒤에 한다.
        d = (d + turns.get(second, 0)) % 4
        # --8<-- [end:advance]
        # --8<-- [end:tick]
    # --8<-- [end:play]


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
