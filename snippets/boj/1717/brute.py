"""원소마다 집합 번호를 저장해 두고, 합칠 때마다 전부 고쳐 쓴다."""


def main() -> None:
    n, m = map(int, input().split())
    group = list(range(n + 1))
    for _ in range(m):
        kind, a, b = map(int, input().split())
        if kind == 0:
            group = [group[a] if g == group[b] else g for g in group]
        else:
            print("YES" if group[a] == group[b] else "NO")


if __name__ == "__main__":
    main()
