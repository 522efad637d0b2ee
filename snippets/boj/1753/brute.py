"""순서를 따지지 않고 모든 간선을 V번 훑는다."""


def main() -> None:
    n, m = map(int, input().split())
    dist = {int(input()): 0}
    edges = [list(map(int, input().split())) for _ in range(m)]
    for _ in range(n):
        for u, v, w in edges:
            if u in dist and (v not in dist or dist[u] + w < dist[v]):
                dist[v] = dist[u] + w
    for v in range(1, n + 1):
        print(dist.get(v, "INF"))


if __name__ == "__main__":
    main()
