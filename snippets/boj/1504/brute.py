"""(위치, v1을 지났는가, v2를 지났는가)의 비용을 줄지 않을 때까지 고친다."""


def main() -> None:
    n, m = map(int, input().split())
    roads: dict[int, dict[int, int]] = {v: {} for v in range(1, n + 1)}
    for _ in range(m):
        a, b, c = map(int, input().split())
        roads[a][b] = roads[b][a] = c
    v1, v2 = map(int, input().split())
    cost = {(1, v1 == 1, v2 == 1): 0}
    changed = True
    while changed:
        changed = False
        for (a, seen1, seen2), paid in list(cost.items()):
            for b, c in roads[a].items():
                state = b, seen1 or b == v1, seen2 or b == v2
                if state not in cost or paid + c < cost[state]:
                    cost[state] = paid + c
                    changed = True
    print(cost.get((n, True, True), -1))


if __name__ == "__main__":
    main()
