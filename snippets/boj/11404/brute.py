"""출발 도시마다, 비용이 줄지 않을 때까지 모든 노선을 훑는다."""


def main() -> None:
    n = int(input())
    m = int(input())
    buses = [list(map(int, input().split())) for _ in range(m)]
    for start in range(1, n + 1):
        cost = {start: 0}
        changed = True
        while changed:
            changed = False
            for a, b, c in buses:
                if a in cost and (b not in cost or cost[a] + c < cost[b]):
                    cost[b] = cost[a] + c
                    changed = True
        print(*(cost.get(end, 0) for end in range(1, n + 1)))


if __name__ == "__main__":
    main()
