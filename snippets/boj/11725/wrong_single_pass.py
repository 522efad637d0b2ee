"""간선을 읽으면서 이미 트리에 붙은 쪽을 부모로 삼는다."""

import sys


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    parent = [0] * (n + 1)
    for _ in range(n - 1):
        a, b = map(int, read().split())
        if a == 1 or parent[a]:
            parent[b] = a
        else:
            parent[a] = b
    print("\n".join(map(str, parent[2:])))


if __name__ == "__main__":
    main()
