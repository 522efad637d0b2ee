"""간선이 하나뿐인 노드를 떼어 낸다. 그 간선의 반대쪽이 부모다."""


def main() -> None:
    n = int(input())
    edges = [set(map(int, input().split())) for _ in range(n - 1)]
    parent = {}
    while edges:
        for v in range(2, n + 1):
            touching = [edge for edge in edges if v in edge]
            if len(touching) == 1:
                [parent[v]] = touching[0] - {v}
                edges.remove(touching[0])
    for v in range(2, n + 1):
        print(parent[v])


if __name__ == "__main__":
    main()
