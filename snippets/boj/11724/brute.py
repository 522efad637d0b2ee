"""정점마다 이름표를 달고, 간선의 양 끝 이름표를 하나로 고쳐 쓴다."""


def main() -> None:
    n, m = map(int, input().split())
    labels = list(range(n))
    for _ in range(m):
        old, new = (labels[int(v) - 1] for v in input().split())
        labels = [new if label == old else label for label in labels]
    print(len(set(labels)))


if __name__ == "__main__":
    main()
