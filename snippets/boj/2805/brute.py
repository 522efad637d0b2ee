"""높은 나무 k그루만 잘린다고 보고, k마다 높이를 식으로 구한다."""


def main() -> None:
    n, m = map(int, input().split())
    trees = sorted(map(int, input().split()), reverse=True)
    # (k그루의 합) - k * H >= M인 k가 하나라도 있으면 H는 된다.
    print(max((sum(trees[:k]) - m) // k for k in range(1, n + 1)))


if __name__ == "__main__":
    main()
