"""판 위의 글자를 한 칸씩 옮기며, 허용하는 횟수를 1부터 늘려 본다."""

from functools import cache


@cache
def tilted(board: str, shift: int) -> str:
    while True:
        cells = list(board)
        for marble in "RB":
            at = board.find(marble)
            if at >= 0 and cells[at + shift] in ".O":
                cells[at] = "."
                if cells[at + shift] == ".":
                    cells[at + shift] = marble
        if "".join(cells) == board:
            return board
        board = "".join(cells)


@cache
def wins(board: str, width: int, tilts: int) -> bool:
    if "B" not in board:
        return False
    if "R" not in board:
        return True
    return tilts > 0 and any(
        wins(tilted(board, shift), width, tilts - 1)
        for shift in (-width, width, -1, 1)
    )


def main() -> None:
    n, m = map(int, input().split())
    board = "".join(input() for _ in range(n))
    print(next((k for k in range(1, 11) if wins(board, m, k)), -1))


if __name__ == "__main__":
    main()
