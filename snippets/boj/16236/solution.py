"""아기 상어: 한 마리를 먹을 때마다 BFS로 다음 먹이를 찾는다."""

from collections import deque

SHARK = 9
DR = [-1, 0, 0, 1]
DC = [0, -1, 1, 0]


# --8<-- [start:find_fish]
def find_fish(
    sea: list[list[int]], size: int, shark_r: int, shark_c: int
) -> list[tuple[int, int, int]]:
    n = len(sea)
    # 상어의 위치와 크기가 바뀌었으므로 거리는 매번 새로 구한다.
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
            # 크기가 같은 물고기는 지나갈 수 있다.
            if dist[nr][nc] != -1 or sea[nr][nc] > size:
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
            # 0은 빈칸이고, 먹으려면 상어보다 작아야 한다.
            if 0 < sea[nr][nc] < size:
                found.append((dist[nr][nc], nr, nc))
    return found
    # --8<-- [end:find_fish]


# --8<-- [start:hunt]
def hunt(sea: list[list[int]], r: int, c: int) -> int:
    # 상어는 좌표로만 기억한다. 9를 남겨 두면 큰 물고기로 보인다.
    sea[r][c] = 0
    size, eaten, seconds = 2, 0, 0
    while True:
        # --8<-- [start:search]
        found = find_fish(sea, size, r, c)
        if not found:
            return seconds
        # --8<-- [end:search]
        # --8<-- [start:pick]
        # 튜플은 앞에서부터 비교하므로 거리, 행, 열 순서로 고른다.
        distance, r, c = min(found)
        # --8<-- [end:pick]
        seconds += distance
        sea[r][c] = 0
        eaten += 1
        if eaten == size:
            size += 1
            eaten = 0
    # --8<-- [end:hunt]


def main() -> None:
    n = int(input())
    sea = [list(map(int, input().split())) for _ in range(n)]
    for r in range(n):
        if SHARK in sea[r]:
            shark_r, shark_c = r, sea[r].index(SHARK)
    print(hunt(sea, shark_r, shark_c))


if __name__ == "__main__":
    main()
