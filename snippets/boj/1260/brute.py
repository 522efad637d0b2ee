"""재귀도 큐도 없이, 방문한 정점을 훑어 다음 정점을 하나씩 정한다."""


def visit(n: int, edges: set[tuple[int, int]], start: int, way: int) -> str:
    """안 간 이웃이 남은 정점 가운데 DFS는 마지막, BFS는 처음 것에서 잇는다."""
    order = [start]
    while fresh := [
        w
        for v in order[::way]
        for w in range(1, n + 1)
        if w not in order and ((v, w) in edges or (w, v) in edges)
    ]:
        order.append(fresh[0])
    return " ".join(map(str, order))


def main() -> None:
    n, m, start = map(int, input().split())
    rows = (input().split() for _ in range(m))
    edges = {(int(a), int(b)) for a, b in rows}
    print(visit(n, edges, start, -1))
    print(visit(n, edges, start, 1))


if __name__ == "__main__":
    main()
