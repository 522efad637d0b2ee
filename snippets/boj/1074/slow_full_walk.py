"""목표 칸을 만날 때까지 모든 칸을 실제로 방문한다."""


def visit_order(n: int, r: int, c: int) -> int:
    skipped = 0

    def walk(top: int, left: int, size: int) -> bool:
        nonlocal skipped
        if size == 1:
            if top == r and left == c:
                return True
            skipped += 1
            return False
        half = size // 2
        for row in (top, top + half):
            for col in (left, left + half):
                if walk(row, col, half):
                    return True
        return False

    walk(0, 0, 2**n)
    return skipped


def main() -> None:
    n, r, c = map(int, input().split())
    print(visit_order(n, r, c))


if __name__ == "__main__":
    main()
