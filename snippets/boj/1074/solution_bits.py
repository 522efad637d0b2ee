"""Z: r과 c의 비트를 번갈아 끼워 넣는다."""


# --8<-- [start:interleave]
def interleave(n: int, r: int, c: int) -> int:
    order = 0
    for i in reversed(range(n)):
        # --8<-- [start:place]
        # 아래쪽은 2, 오른쪽은 1이라 r이 윗자리다.
        order |= (r >> i & 1) << (2 * i + 1)
        order |= (c >> i & 1) << (2 * i)
        # --8<-- [end:place]
    return order
    # --8<-- [end:interleave]


def main() -> None:
    n, r, c = map(int, input().split())
    print(interleave(n, r, c))


if __name__ == "__main__":
    main()
