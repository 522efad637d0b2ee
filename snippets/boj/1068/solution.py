"""트리: 간선 하나를 끊고 루트에서 닿는 리프 노드를 센다."""


# --8<-- [start:build]
def build_children(
    parents: list[int],
    cut: int,
) -> list[list[int]]:
    children: list[list[int]] = [[] for _ in parents]
    for node, parent in enumerate(parents):
        # --8<-- [start:link]
        # cut만 빼면 그 자손에도 닿을 수 없다.
        if parent != -1 and node != cut:
            children[parent].append(node)
        # --8<-- [end:link]
    return children
    # --8<-- [end:build]


# --8<-- [start:count]
def count_leaves(
    children: list[list[int]],
    node: int,
) -> int:
    if not children[node]:
        return 1
    total = 0
    for child in children[node]:
        total += count_leaves(children, child)
    return total
    # --8<-- [end:count]


# --8<-- [start:solve]
def solve(parents: list[int], cut: int) -> int:
    root = parents.index(-1)
    # 루트에는 끊을 간선이 없어 따로 다룬다.
    if cut == root:
        return 0
    children = build_children(parents, cut)
    return count_leaves(children, root)
    # --8<-- [end:solve]


def main() -> None:
    input()
    parents = list(map(int, input().split()))
    cut = int(input())
    print(solve(parents, cut))


if __name__ == "__main__":
    main()
