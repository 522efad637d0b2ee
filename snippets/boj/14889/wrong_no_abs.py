"""차이에 절댓값을 씌우지 않는다."""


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
            rest = [i for i in range(n) if i not in team]
            gap = score(s, team) - score(s, rest)
            gaps.append(gap)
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
