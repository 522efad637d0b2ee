"""하노이 탑: 위의 원판을 치우고, 맨 아래를 옮기고, 다시 얹는다."""


def hanoi(n: int) -> list[str]:
    moves: list[str] = []

    # --8<-- [start:move]
    def move(k: int, src: int, dst: int) -> None:
        if k == 0:
            return
        # 기둥 번호의 합은 1 + 2 + 3이다.
        spare = 6 - src - dst
        # --8<-- [start:clear]
        move(k - 1, src, spare)
        # --8<-- [end:clear]
        # --8<-- [start:largest]
        # 작은 원판이 모두 비켜났다.
        moves.append(f"{src} {dst}")
        # --8<-- [end:largest]
        # --8<-- [start:restack]
        move(k - 1, spare, dst)
        # --8<-- [end:restack]
        # --8<-- [end:move]

    move(n, 1, 3)
    return moves


# --8<-- [start:main]
def main() -> None:
    moves = hanoi(int(input()))
    print(len(moves))
    print("\n".join(moves))
    # --8<-- [end:main]


if __name__ == "__main__":
    main()
