"""색종이 만들기: 한 색이면 멈추고, 아니면 넷으로 자른다."""


# --8<-- [start:is_uniform]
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
    # --8<-- [end:is_uniform]


def count_pieces(paper: list[list[int]]) -> list[int]:
    # --8<-- [start:cut]
    # 색을 인덱스로 쓴다: 0은 흰색, 1은 파란색.
    counts = [0, 0]

    def cut(top: int, left: int, size: int) -> None:
        # 한 칸은 늘 한 색이라 여기서 멈춘다.
        if is_uniform(paper, top, left, size):
            # --8<-- [start:keep]
            counts[paper[top][left]] += 1
            # --8<-- [end:keep]
            return
        # --8<-- [start:split]
        half = size // 2
        for r in (top, top + half):
            for c in (left, left + half):
                cut(r, c, half)
        # --8<-- [end:split]

    cut(0, 0, len(paper))
    return counts
    # --8<-- [end:cut]


def main() -> None:
    n = int(input())
    paper = [list(map(int, input().split())) for _ in range(n)]
    white, blue = count_pieces(paper)
    print(white)
    print(blue)


if __name__ == "__main__":
    main()
