"""트리 순회: 자기 글자를 앞, 가운데, 뒤 어디에 놓는지만 다르다."""

# --8<-- [start:orders]
# 노드의 이름으로 (왼쪽 자식, 오른쪽 자식)을 찾는다.
tree: dict[str, tuple[str, str]] = {}


def preorder(node: str) -> str:
    # 빈 자리에는 이을 글자가 없다.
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
    # --8<-- [end:orders]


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
