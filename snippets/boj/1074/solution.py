"""Z: 목표 칸이 든 사분면으로 내려가며 건너뛴 칸을 센다."""


# --8<-- [start:visit_order]
def visit_order(n: int, r: int, c: int) -> int:
    skipped = 0
    for level in reversed(range(n)):
        half = 2**level
        # --8<-- [start:pick]
        quadrant = 2 * (r >= half) + (c >= half)
        # 앞선 사분면의 칸은 모두 목표보다 먼저다.
        skipped += quadrant * half * half
        # --8<-- [end:pick]
        # 고른 사분면의 왼쪽 위가 새 원점이 된다.
        r %= half
        c %= half
    return skipped
    # --8<-- [end:visit_order]


def main() -> None:
    n, r, c = map(int, input().split())
    print(visit_order(n, r, c))


if __name__ == "__main__":
    main()
