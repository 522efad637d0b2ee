"""복사한 함수 안에서 여전히 preorder를 부른다."""

tree: dict[str, tuple[str, str]] = {}


def preorder(node: str) -> str:
    if node == ".":
        return ""
    left, right = tree[node]
    return node + preorder(left) + preorder(right)


def inorder(node: str) -> str:
    if node == ".":
        return ""
    left, right = tree[node]
    return preorder(left) + node + preorder(right)


def postorder(node: str) -> str:
    if node == ".":
        return ""
    left, right = tree[node]
    return preorder(left) + preorder(right) + node


def main() -> None:
    n = int(input())
    for _ in range(n):
        node, left, right = input().split()
        tree[node] = left, right
    print(preorder("A"))
    print(inorder("A"))
    print(postorder("A"))


if __name__ == "__main__":
    main()
