"""간선을 양쪽에 넣고 방문 처리는 하지 않는다."""


def build_children(
    parents: list[int],
    cut: int,
) -> list[list[int]]:
    children: list[list[int]] = [[] for _ in parents]
    for node, parent in enumerate(parents):
        if parent != -1 and node != cut:
            children[parent].append(node)
            children[node].append(parent)
    return children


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


def solve(parents: list[int], cut: int) -> int:
    root = parents.index(-1)
    if cut == root:
        return 0
    children = build_children(parents, cut)
    return count_leaves(children, root)


def main() -> None:
    input()
    parents = list(map(int, input().split()))
    cut = int(input())
    print(solve(parents, cut))


if __name__ == "__main__":
    main()
