"""두 노드의 길은 루트까지의 두 길에서 겹치지 않는 간선들이다."""


def main() -> None:
    n = int(input())
    parent, length = {}, {}
    for _ in range(n - 1):
        up, child, weight = map(int, input().split())
        parent[child], length[child] = up, weight
    ways = []
    for v in range(1, n + 1):
        way = set()
        while v != 1:
            way.add(v)
            v = parent[v]
        ways.append(way)
    print(max(sum(length[v] for v in a ^ b) for a in ways for b in ways))


if __name__ == "__main__":
    main()
