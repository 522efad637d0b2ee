"""트리: 루트를 정해 훑고, 그 순서를 거꾸로 돌며 값을 모은다."""


# --8<-- [start:hang]
def hang(
    n: int,
    edges: list[tuple[int, int]],
    root: int,
) -> tuple[list[int], list[int]]:
    """방문 순서와 부모 배열. 노드는 0부터다."""
    near: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        near[a].append(b)
        near[b].append(a)
    order, parent = [], [-1] * n
    stack = [root]
    while stack:
        node = stack.pop()
        order.append(node)
        for child in near[node]:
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
    depth = [0] * len(order)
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
    size = [1] * len(order)
    for node in reversed(order[1:]):
        # --8<-- [start:gather]
        size[parent[node]] += size[node]
        # --8<-- [end:gather]
    return size
    # --8<-- [end:sizes]


def main() -> None:
    n, root = map(int, input().split())
    edges = []
    for _ in range(n - 1):
        a, b = map(int, input().split())
        edges.append((a, b))
    order, parent = hang(n, edges, root)
    print(*depths(order, parent))
    print(*subtree_sizes(order, parent))


if __name__ == "__main__":
    main()
