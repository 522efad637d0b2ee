"""줄이 알파벳 순서로 온다고 여긴다."""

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
    return inorder(left) + node + inorder(right)


def postorder(node: str) -> str:
    if node == ".":
        return ""
    left, right = tree[node]
    return postorder(left) + postorder(right) + node


def main() -> None:
    n = int(input())
    for i in range(n):
        _, left, right = input().split()
        tree[chr(ord("A") + i)] = left, right
    print(preorder("A"))
    print(inorder("A"))
    print(postorder("A"))


if __name__ == "__main__":
    main()
