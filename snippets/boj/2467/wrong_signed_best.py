"""best에 절댓값 대신 합을 그대로 저장한다."""


def closest_pair(a: list[int]) -> tuple[int, int]:
    left, right = 0, len(a) - 1
    best = abs(a[left] + a[right])
    pair = a[left], a[right]
    while left < right:
        total = a[left] + a[right]
        if abs(total) < best:
            best = total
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
