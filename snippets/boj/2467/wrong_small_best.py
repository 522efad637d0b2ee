"""best를 10억에서 시작한다."""


def closest_pair(a: list[int]) -> tuple[int, int]:
    left, right = 0, len(a) - 1
    best = 10**9
    pair = 0, 0
    while left < right:
        total = a[left] + a[right]
        if abs(total) < best:
            best = abs(total)
            pair = a[left], a[right]
        if total < 0:
            left += 1
        else:
            right -= 1
    return pair


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(*closest_pair(a))


if __name__ == "__main__":
    main()
