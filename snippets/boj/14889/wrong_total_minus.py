"""표 전체의 합에서 한 팀의 점수를 빼 다른 팀의 점수로 삼는다."""


def score(s: list[list[int]], team: list[int]) -> int:
    total = 0
    for i in team:
        for j in team:
            total += s[i][j]
    return total


def smallest_gap(s: list[list[int]]) -> int:
    n = len(s)
    gaps = []
    team = [0]

    def pick(start: int) -> None:
        if len(team) == n // 2:
            other = sum(map(sum, s)) - score(s, team)
            gap = score(s, team) - other
            gaps.append(abs(gap))
            return
        for i in range(start, n):
            team.append(i)
            pick(i + 1)
            team.pop()

    pick(1)
    return min(gaps)


def main() -> None:
    n = int(input())
    s = [list(map(int, input().split())) for _ in range(n)]
    print(smallest_gap(s))


if __name__ == "__main__":
    main()
