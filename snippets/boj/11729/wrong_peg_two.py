"""탑을 2번 기둥으로 옮기고 끝낸다."""


def hanoi(n: int) -> list[str]:
    moves: list[str] = []

    def move(k: int, src: int, dst: int) -> None:
        if k == 0:
            return
        spare = 6 - src - dst
        move(k - 1, src, spare)
        moves.append(f"{src} {dst}")
        move(k - 1, spare, dst)

    move(n, 1, 2)
    return moves


def main() -> None:
    moves = hanoi(int(input()))
    print(len(moves))
    print("\n".join(moves))


if __name__ == "__main__":
    main()
