"""코딩 테스트의 두 가지 제출 형식과 재귀의 깊이."""

import sys


# --8<-- [start:solution]
def solution(names: list[str], scores: list[int], cut: int) -> list[str]:
    passed = []
    for i in range(len(names)):
        if scores[i] >= cut:
            passed.append(names[i])
    return passed
    # --8<-- [end:solution]


# --8<-- [start:recursive]
def sum_by_recursion(n: int) -> int:
    if n == 0:
        return 0
    return n + sum_by_recursion(n - 1)
    # --8<-- [end:recursive]


# --8<-- [start:iterative]
def sum_by_loop(n: int) -> int:
    total = 0
    for i in range(1, n + 1):
        total += i
    return total
    # --8<-- [end:iterative]


# --8<-- [start:main]
def main() -> None:
    # --8<-- [start:head]
    n, cut = map(int, input().split())
    # --8<-- [end:head]
    # --8<-- [start:row]
    scores = list(map(int, input().split()))
    # --8<-- [end:row]
    names = []
    for _ in range(n):
        # --8<-- [start:name]
        # 줄이 많을 때는 input() 대신 이렇게 읽는다.
        names.append(sys.stdin.readline().rstrip())
        # --8<-- [end:name]
    # --8<-- [start:write]
    passed = solution(names, scores, cut)
    print("\n".join(passed))
    # --8<-- [end:write]


if __name__ == "__main__":
    main()
# --8<-- [end:main]
