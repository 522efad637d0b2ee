"""크기가 같은 물고기를 벽으로 본다."""

from collections import deque

SHARK = 9
DR = [-1, 0, 0, 1]
DC = [0, -1, 1, 0]


def find_fish(
    sea: list[list[int]], size: int, shark_r: int, shark_c: int
) -> list[tuple[int, int, int]]:
    n = len(sea)
    dist = [[-1] * n for _ in range(n)]
    dist[shark_r][shark_c] = 0
    queue = deque([(shark_r, shark_c)])
    found = []
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if dist[nr][nc] != -1 or sea[nr][nc] >= size:
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
            if 0 < sea[nr][nc] < size:
                found.append((dist[nr][nc], nr, nc))
    return found


def hunt(sea: list[list[int]], r: int, c: int) -> int:
    sea[r][c] = 0
    size, eaten, seconds = 2, 0, 0
    while True:
        found = find_fish(sea, size, r, c)
        if not found:
            return seconds
        distance, r, c = min(found)
        seconds += distance
        sea[r][c] = 0
        eaten += 1
        if eaten == size:
            size += 1
            eaten = 0


def main() -> None:
    n = int(input())
    sea = [list(map(int, input().split())) for _ in range(n)]
    for r in range(n):
        if SHARK in sea[r]:
            shark_r, shark_c = r, sea[r].index(SHARK)
    print(hunt(sea, shark_r, shark_c))


if __name__ == "__main__":
    main()
