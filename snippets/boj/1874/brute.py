"""스택 없이, 큰 수, 작은 수, 중간 수의 순서인 세 수가 있는지 본다."""

from itertools import combinations


def main() -> None:
    a = [int(input()) for _ in range(int(input()))]
    if any(y < z < x for x, y, z in combinations(a, 3)):
        print("NO")
        return
    for i, x in enumerate(a):
        # 지금까지 넣은 횟수는 지금까지 꺼낸 수의 최댓값과 같다.
        print("+\n" * max(0, x - max(a[:i], default=0)) + "-")


if __name__ == "__main__":
    main()
