"""넷으로 자른 뒤에도 남은 칸을 계속 순회한다."""


def count_pieces(paper: list[list[int]]) -> list[int]:
    counts = [0, 0]

    def cut(top: int, left: int, size: int) -> None:
        color = paper[top][left]
        half = size // 2
        for r in range(top, top + size):
            for c in range(left, left + size):
                if paper[r][c] != color:
                    cut(top, left, half)
                    cut(top, left + half, half)
                    cut(top + half, left, half)
                    cut(top + half, left + half, half)
        counts[color] += 1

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
