"""K에서 거꾸로 따진다. 배열을 쓰지 않으므로 수의 상한도 없다."""

from functools import cache


@cache
def moves(n: int, k: int) -> int:
    if k <= n or k == 1:
        return abs(k - n)
    if k % 2:
        # 두 배로는 홀수가 되지 않으므로 마지막 연산은 1 더하기나 빼기다.
        return 1 + min(moves(n, k - 1), moves(n, k + 1))
    # 두 배 뒤에 두 칸 걷느니 한 칸 걷고 두 배를 하는 편이 낫다.
    # 그래서 짝수에는 줄곧 걸어서 오거나 마지막에 두 배를 해서 온다.
    return min(k - n, 1 + moves(n, k // 2))


def main() -> None:
    n, k = map(int, input().split())
    print(moves(n, k))


if __name__ == "__main__":
    main()
