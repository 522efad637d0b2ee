"""부분합: 두 경계를 오른쪽으로만 옮기며 구간을 좁힌다."""

from itertools import accumulate


def shortest(a: list[int], s: int) -> int:
    # 맨 앞의 0이 첫 수의 왼쪽 경계다.
    p = [0, *accumulate(a)]
    # 어떤 구간보다도 긴 값에서 시작한다.
    best = len(a) + 1
    left = 0
    for right in range(1, len(p)):
        # --8<-- [start:shrink]
        while p[right] - p[left] >= s:
            # --8<-- [start:record]
            best = min(best, right - left)
            # 같은 left로는 더 길어질 뿐이다.
            left += 1
            # --8<-- [end:record]
        # --8<-- [end:shrink]
    # --8<-- [start:answer]
    return best if best <= len(a) else 0
    # --8<-- [end:answer]


def main() -> None:
    _, s = map(int, input().split())
    a = list(map(int, input().split()))
    print(shortest(a, s))


if __name__ == "__main__":
    main()
