"""순서를 따지지 않고 모든 규칙을 N번 훑어 완성 시각을 늦춘다."""


def main() -> None:
    for _ in range(int(input())):
        n, k = map(int, input().split())
        cost = dict(enumerate(map(int, input().split()), 1))
        rules = [tuple(map(int, input().split())) for _ in range(k)]
        done = dict(cost)
        for x, y in rules * n:
            done[y] = max(done[y], done[x] + cost[y])
        print(done[int(input())])


if __name__ == "__main__":
    main()
