"""아래쪽과 오른쪽 조각의 좌표에 원점을 더하지 않는다."""


def is_uniform(
    paper: list[list[int]],
    top: int,
    left: int,
    size: int,
) -> bool:
    color = paper[top][left]
    for r in range(top, top + size):
        for c in range(left, left + size):
            if paper[r][c] != color:
                return False
    return True


def count_pieces(paper: list[list[int]]) -> list[int]:
    counts = [0, 0]

    def cut(top: int, left: int, size: int) -> None:
        if is_uniform(paper, top, left, size):
            counts[paper[top][left]] += 1
            return
        half = size // 2
        for r in (top, half):
            for c in (left, half):
                cut(r, c, half)

    cut(0, 0, len(paper))
    return counts


def main() -> None:
    n = int(input())
    paper = [list(map(int, input().split())) for _ in range(n)]
    white, blue = count_pieces(paper)
    print(white)
    print(blue)


if __name__ == "__main__":
    main()
