"""정의 그대로, 점들을 끝점 둘레로 시계 방향으로 90도 돌려 붙인다."""


def main() -> None:
    marked: set[tuple[int, int]] = set()
    for _ in range(int(input())):
        x, y, d, g = map(int, input().split())
        second = [(x + 1, y), (x, y - 1), (x - 1, y), (x, y + 1)][d]
        points = [(x, y), second]
        for _ in range(g):
            px, py = points[-1]
            # y가 아래로 커질 때, 끝점의 오른쪽에 있던 점은 아래로 간다.
            turned = [(px - (b - py), py + (a - px)) for a, b in points]
            points += reversed(turned[:-1])
        marked.update(points)
    corners = ({(x + 1, y), (x, y + 1), (x + 1, y + 1)} for x, y in marked)
    print(sum(others <= marked for others in corners))


if __name__ == "__main__":
    main()
