"""구간이 바뀔 때마다 합을 처음부터 다시 구한다."""


def shortest(a: list[int], s: int) -> int:
    best = len(a) + 1
    left = 0
    for right in range(1, len(a) + 1):
        while sum(a[left:right]) >= s:
            best = min(best, right - left)
            left += 1
    return best if best <= len(a) else 0


def main() -> None:
    _, s = map(int, input().split())
    a = list(map(int, input().split()))
    print(shortest(a, s))


if __name__ == "__main__":
    main()
