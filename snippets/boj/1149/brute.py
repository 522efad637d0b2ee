"""이웃끼리 색이 다른 칠하기를 모두 만들어 본다."""


def main() -> None:
    n = int(input())
    cost = [list(map(int, input().split())) for _ in range(n)]
    plans = [[0], [1], [2]]
    for _ in range(n - 1):
        plans = [[*p, c] for p in plans for c in range(3) if c != p[-1]]
    print(min(sum(row[c] for row, c in zip(cost, p)) for p in plans))


if __name__ == "__main__":
    main()
