"""하노이 탑: 같은 호출의 출력은 한 번만 만든다."""

from functools import cache


@cache
def moves(k: int, src: int, dst: int) -> str:
    if k == 0:
        return ""
    spare = 6 - src - dst
    clear = moves(k - 1, src, spare)
    stack = moves(k - 1, spare, dst)
    return f"{clear}{src} {dst}\n{stack}"


def main() -> None:
    n = int(input())
    print(2**n - 1)
    print(moves(n, 1, 3), end="")


if __name__ == "__main__":
    main()
