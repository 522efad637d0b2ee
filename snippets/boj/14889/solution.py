"""스타트와 링크: 0번이 든 팀을 조합으로 고르고 점수 차를 잰다."""


# --8<-- [start:score]
def score(s: list[list[int]], team: list[int]) -> int:
    total = 0
    # (i, j)와 (j, i)가 모두 나온다. s[i][i]는 0이다.
    for i in team:
        for j in team:
            total += s[i][j]
    return total
    # --8<-- [end:score]


# --8<-- [start:search]
def smallest_gap(s: list[list[int]]) -> int:
    n = len(s)
    gaps = []
    # 두 팀을 맞바꿔도 차이는 같으니 0번은 고정한다.
    team = [0]

    def pick(start: int) -> None:
        if len(team) == n // 2:
            # --8<-- [start:measure]
            rest = [i for i in range(n) if i not in team]
            gap = score(s, team) - score(s, rest)
            gaps.append(abs(gap))
            # --8<-- [end:measure]
            return
        for i in range(start, n):
            team.append(i)
            pick(i + 1)
            team.pop()

    pick(1)
    return min(gaps)
    # --8<-- [end:search]


def main() -> None:
    n = int(input())
    s = [list(map(int, input().split())) for _ in range(n)]
    print(smallest_gap(s))


if __name__ == "__main__":
    main()
