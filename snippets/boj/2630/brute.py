"""칸마다 그 칸을 품은 가장 큰 단색 구역을 찾고, 서로 다른 것을 센다."""


def main() -> None:
    n = int(input())
    paper = [input().split() for _ in range(n)]
    cells = [(r, c) for r in range(n) for c in range(n)]
    sizes = [2**level for level in range(n.bit_length())]
    colors: dict[tuple[int, int, int], set[str]] = {}
    for r, c in cells:
        for size in sizes:
            block = size, r // size, c // size
            colors.setdefault(block, set()).add(paper[r][c])
    pieces = set()
    for r, c in cells:
        blocks = [(size, r // size, c // size) for size in sizes]
        pieces.add(max(block for block in blocks if len(colors[block]) == 1))
    for color in "01":
        print(sum(colors[piece] == {color} for piece in pieces))


if __name__ == "__main__":
    main()
