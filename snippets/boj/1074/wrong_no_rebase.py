"""사분면으로 내려간 뒤에도 처음 좌표를 그대로 쓴다."""


def visit_order(n: int, r: int, c: int) -> int:
    skipped = 0
    for level in reversed(range(n)):
        half = 2**level
        quadrant = 2 * (r >= half) + (c >= half)
        skipped += quadrant * half * half
    return skipped


def main() -> None:
    n, r, c = map(int, input().split())
    print(visit_order(n, r, c))


if __name__ == "__main__":
    main()
