"""사람마다 +1이나 -1을 주고, 행과 열의 합만으로 점수 차를 구한다."""

from itertools import product


def main() -> None:
    n = int(input())
    s = [list(map(int, input().split())) for _ in range(n)]
    weights = [sum(s[i]) + sum(row[i] for row in s) for i in range(n)]
    # 같은 팀끼리의 값은 두 번 더해지고, 다른 팀끼리의 값은 상쇄된다.
    print(
        min(
            abs(sum(sign * w for sign, w in zip(signs, weights))) // 2
            for signs in product([1, -1], repeat=n)
            if sum(signs) == 0
        )
    )


if __name__ == "__main__":
    main()
