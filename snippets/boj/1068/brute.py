"""노드마다 조상을 훑어 남는지 보고, 누구의 부모도 아닌 것을 센다."""


def main() -> None:
    n = int(input())
    parents = list(map(int, input().split()))
    cut = int(input())
    alive = set()
    for node in range(n):
        above = node
        while above not in (-1, cut):
            above = parents[above]
        if above == -1:
            alive.add(node)
    print(len(alive - {parents[node] for node in alive}))


if __name__ == "__main__":
    main()
