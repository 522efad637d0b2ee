"""트리의 지름: 가장 먼 노드에서 다시 가장 먼 노드를 찾는다."""

import sys


# --8<-- [start:distances]
# graph[v]는 (이웃, 간선의 길이)의 목록이다.
def distances(graph: list[list[tuple[int, int]]], start: int) -> list[int]:
    # -1은 아직 방문하지 않았다는 뜻이다.
    dist = [-1] * len(graph)
    dist[start] = 0
    stack = [start]
    while stack:
        v = stack.pop()
        for w, length in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + length
                stack.append(w)
    return dist
    # --8<-- [end:distances]


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        parent, child, length = map(int, read().split())
        graph[parent].append((child, length))
        # 둘째 탐색은 부모 쪽으로도 올라간다.
        graph[child].append((parent, length))
    # --8<-- [start:twice]
    # --8<-- [start:first]
    dist = distances(graph, 1)
    # --8<-- [end:first]
    # --8<-- [start:far]
    # 가장 먼 노드는 지름의 한쪽 끝이다.
    far = dist.index(max(dist))
    # --8<-- [end:far]
    # --8<-- [start:second]
    dist = distances(graph, far)
    # --8<-- [end:second]
    # --8<-- [start:answer]
    print(max(dist))
    # --8<-- [end:answer]
    # --8<-- [end:twice]


if __name__ == "__main__":
    main()
