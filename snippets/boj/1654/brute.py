"""답이 될 수 있는 길이를 긴 것부터 모두 시험한다."""


def main() -> None:
    k, n = map(int, input().split())
    cables = [int(input()) for _ in range(k)]
    # 답에서 1만 늘려도 어느 랜선의 조각 수가 준다.
    # 그러므로 답은 어느 랜선을 N 이하의 수로 나눈 몫이다.
    sizes = {cable // parts for cable in cables for parts in range(1, n + 1)}
    for size in sorted(sizes, reverse=True):
        if sum(cable // size for cable in cables) >= n:
            print(size)
            return


if __name__ == "__main__":
    main()
