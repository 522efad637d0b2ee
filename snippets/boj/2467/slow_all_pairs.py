"""모든 쌍의 합을 구한다."""


def closest_pair(a: list[int]) -> tuple[int, int]:
    left, right = 0, len(a) - 1
    best = abs(a[left] + a[right])
    pair = a[left], a[right]
    for left in range(len(a)):
        for right in range(left + 1, len(a)):
            total = a[left] + a[right]
            if abs(total) < best:
                best = abs(total)
                pair = a[left], a[right]
    return pair


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(*closest_pair(a))


if __name__ == "__main__":
    main()
