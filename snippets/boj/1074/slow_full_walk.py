"""목표 칸을 만날 때까지 모든 칸을 실제로 방문한다."""

from collections.abc import Iterator


def walk(n: int, top: int, left: int) -> Iterator[tuple[int, int]]:
    if n == 0:
        yield top, left
        return
    half = 2 ** (n - 1)
    for row in (top, top + half):
        for col in (left, left + half):
            yield from walk(n - 1, row, col)


def visit_order(n: int, r: int, c: int) -> int:
    skipped = 0
    for cell in walk(n, 0, 0):
        if cell == (r, c):
            break
        skipped += 1
    return skipped


def main() -> None:
    n, r, c = map(int, input().split())
    print(visit_order(n, r, c))


if __name__ == "__main__":
    main()
