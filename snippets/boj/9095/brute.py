"""1을 n개 늘어놓고 사이를 끊는 방법을 모두 해 본다."""

from itertools import product


def main() -> None:
    for _ in range(int(input())):
        gaps = product("+|", repeat=int(input()) - 1)
        # 끊지 않은 틈이 셋 이어지면 4 이상인 수가 생긴다.
        print(sum("+++" not in "".join(cuts) for cuts in gaps))


if __name__ == "__main__":
    main()
