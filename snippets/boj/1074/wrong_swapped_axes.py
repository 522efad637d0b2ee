"""행과 열의 역할을 바꿔 사분면 번호를 매긴다."""


def visit_order(n: int, r: int, c: int) -> int:
    skipped = 0
    for level in reversed(range(n)):
        half = 2**level
        quadrant = 2 * (c >= half) + (r >= half)
        skipped += quadrant * half * half
        r %= half
        c %= half
    return skipped


def main() -> None:
    n, r, c = map(int, input().split())
    print(visit_order(n, r, c))


if __name__ == "__main__":
    main()
