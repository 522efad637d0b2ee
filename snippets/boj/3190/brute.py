"""머리의 자취를 모두 적어 두고, 마지막 몇 칸을 몸으로 본다."""


def main() -> None:
    n = int(input())
    apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
    turns = [input().split() for _ in range(int(input()))]
    trail = [(1, 1)]
    dr, dc = 0, 1
    while True:
        r, c = trail[-1][0] + dr, trail[-1][1] + dc
        length = 1 + sum(apple in trail for apple in apples)
        if min(r, c) < 1 or max(r, c) > n or (r, c) in trail[-length:]:
            break
        if [str(len(trail)), "D"] in turns:
            dr, dc = dc, -dr
        if [str(len(trail)), "L"] in turns:
            dr, dc = -dc, dr
        trail.append((r, c))
    print(len(trail))


if __name__ == "__main__":
    main()
