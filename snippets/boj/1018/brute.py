"""잘라 낸 64글자를, 직접 적어 둔 두 체스판과 따로따로 비교한다."""

PATTERNS = ("WBWBWBWB" + "BWBWBWBW") * 4, ("BWBWBWBW" + "WBWBWBWB") * 4


def main() -> None:
    n, m = map(int, input().split())
    board = [input() for _ in range(n)]
    pieces = [
        "".join(row[c : c + 8] for row in board[r : r + 8])
        for r in range(n)
        for c in range(m)
    ]
    print(
        min(
            sum(a != b for a, b in zip(piece, pattern))
            for piece in pieces
            if len(piece) == 64
            for pattern in PATTERNS
        )
    )


if __name__ == "__main__":
    main()
