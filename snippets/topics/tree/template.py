"""트리: 루트에서 부모를 정하고, 값을 내려보내거나 모아 올린다."""

from __future__ import annotations


# --8<-- [start:hang]
def hang(
    n: int,
    edges: list[tuple[int, int]],
    root: int,
) -> tuple[list[int], list[int]]:
    """방문 순서와 부모 배열. 노드는 1번부터다."""
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edges:
        graph[a].append(b)
        graph[b].append(a)
    order = []
    parent = [0] * (n + 1)
    stack = [root]
    while stack:
        node = stack.pop()
        order.append(node)
        for child in graph[node]:
            # 이미 지나온 이웃은 부모뿐이다.
            if child != parent[node]:
                parent[child] = node
                stack.append(child)
    return order, parent
    # --8<-- [end:hang]


# --8<-- [start:depths]
def depths(
    order: list[int],
    parent: list[int],
) -> list[int]:
    depth = [0] * len(parent)
    # order[0]은 루트라서 부모가 없다.
    for node in order[1:]:
        depth[node] = depth[parent[node]] + 1
    return depth
    # --8<-- [end:depths]


# --8<-- [start:sizes]
def subtree_sizes(
    order: list[int],
    parent: list[int],
) -> list[int]:
    # --8<-- [start:ones]
    size = [1] * len(parent)
    # --8<-- [end:ones]
    for node in reversed(order[1:]):
        # --8<-- [start:gather]
        size[parent[node]] += size[node]
        # --8<-- [end:gather]
    return size
    # --8<-- [end:sizes]


# --8<-- [start:recursive]
def size_of(children: list[list[int]], node: int) -> int:
    size = 1
    for child in children[node]:
        size += size_of(children, child)
    return size
    # --8<-- [end:recursive]


def main() -> None:
    n = int(input())
    edges = []
    for _ in range(n - 1):
        a, b = map(int, input().split())
        edges.append((a, b))
    order, parent = hang(n, edges, 1)
    print(depths(order, parent)[1:])
    print(subtree_sizes(order, parent)[1:])
    children: list[list[int]] = [[] for _ in range(n + 1)]
    for node in order[1:]:
        children[parent[node]].append(node)
    print(size_of(children, 1))


if __name__ == "__main__":
    main()
