"""1번 정점에서 시작해, 밖으로 나가는 가장 가벼운 간선을 매번 새로 찾는다."""


def main() -> None:
    v, e = map(int, input().split())
    edges = [tuple(map(int, input().split())) for _ in range(e)]
    inside, total = {1}, 0
    while len(inside) < v:
        weight, a, b = min(
            (weight, a, b)
            for a, b, weight in edges
            if (a in inside) != (b in inside)
        )
        inside |= {a, b}
        total += weight
    print(total)


if __name__ == "__main__":
    main()
