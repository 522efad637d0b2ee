"""칸의 집합을 정수의 비트로 적고, 더 늘지 않을 때까지 한꺼번에 넓힌다."""

from itertools import combinations


def main() -> None:
    n, m = map(int, input().split())
    # 행 사이에 벽을 한 칸 끼워, 옆으로 민 비트가 다음 행으로 넘지 않게 한다.
    cells = [value for _ in range(n) for value in [*input().split(), "1"]]
    empties = [1 << i for i, value in enumerate(cells) if value == "0"]
    viruses = sum(1 << i for i, value in enumerate(cells) if value == "2")
    best = 0
    for walls in combinations(empties, 3):
        clean, fresh = sum(empties) - sum(walls), viruses
        while fresh:
            sideways = fresh << 1 | fresh >> 1
            fresh = (sideways | fresh << m + 1 | fresh >> m + 1) & clean
            clean -= fresh
        best = max(best, clean.bit_count())
    print(best)


if __name__ == "__main__":
    main()
