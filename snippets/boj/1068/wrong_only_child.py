"""지운 노드를 자식 목록에 둔 채 탐색에서만 건너뛴다."""


def build_children(
    parents: list[int],
) -> list[list[int]]:
    children: list[list[int]] = [[] for _ in parents]
    for node, parent in enumerate(parents):
        if parent != -1:
            children[parent].append(node)
    return children


def count_leaves(
    children: list[list[int]],
    node: int,
    cut: int,
) -> int:
    if not children[node]:
        return 1
    total = 0
    for child in children[node]:
        if child != cut:
            total += count_leaves(children, child, cut)
    return total


def solve(parents: list[int], cut: int) -> int:
    root = parents.index(-1)
    if cut == root:
        return 0
    children = build_children(parents)
    return count_leaves(children, root, cut)


def main() -> None:
    input()
    parents = list(map(int, input().split()))
    cut = int(input())
    print(solve(parents, cut))


if __name__ == "__main__":
    main()
