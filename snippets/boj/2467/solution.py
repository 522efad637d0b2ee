"""용액: 양 끝에서 시작해, 합이 0에 가까워지는 쪽으로 좁힌다."""


def closest_pair(a: list[int]) -> tuple[int, int]:
    left, right = 0, len(a) - 1
    # 실제로 있는 쌍에서 시작한다.
    best = abs(a[left] + a[right])
    pair = a[left], a[right]
    while left < right:
        total = a[left] + a[right]
        if abs(total) < best:
            best = abs(total)
            pair = a[left], a[right]
        # --8<-- [start:move]
        if total < 0:
            # 가장 큰 짝으로도 음수인 수는 버린다.
            left += 1
        else:
            right -= 1
        # --8<-- [end:move]
    return pair


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(*closest_pair(a))


if __name__ == "__main__":
    main()
