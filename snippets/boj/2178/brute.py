"""줄어드는 값이 없을 때까지 모든 칸을 이웃의 값으로 고친다."""


def main() -> None:
    n, m = map(int, input().split())
    maze = [input() for _ in range(n)]
    far = n * m + 1
    best = {
        (r, c): far for r in range(n) for c in range(m) if maze[r][c] == "1"
    }
    best[0, 0] = 1
    before = None
    while best != before:
        before = dict(best)
        for r, c in best:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                best[r, c] = min(best[r, c], best.get(near, far) + 1)
    print(best[n - 1, m - 1])


if __name__ == "__main__":
    main()
