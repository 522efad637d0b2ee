"""연결을 읽는 순서대로 한 번만 퍼뜨린다."""


def main() -> None:
    n = int(input())
    m = int(input())
    visited = [False] * (n + 1)
    visited[1] = True
    for _ in range(m):
        a, b = map(int, input().split())
        if visited[a] or visited[b]:
            visited[a] = visited[b] = True
    print(visited.count(True) - 1)


if __name__ == "__main__":
    main()
