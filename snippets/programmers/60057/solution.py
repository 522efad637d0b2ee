"""문자열 압축: 단위마다 압축한 길이를 재고 가장 짧은 것을 고른다."""


def run_cost(piece: str, count: int) -> int:
    # 한 번만 나온 조각에는 횟수를 적지 않는다.
    if count == 1:
        return len(piece)
    return len(str(count)) + len(piece)


def compressed_length(s: str, size: int) -> int:
    length = 0
    previous, count = s[:size], 1
    for i in range(size, len(s), size):
        piece = s[i : i + size]
        if piece == previous:
            count += 1
        else:
            length += run_cost(previous, count)
            previous, count = piece, 1
    # 마지막 묶음은 반복문 안에서 더해지지 않는다.
    return length + run_cost(previous, count)


def solution(s: str) -> int:
    # --8<-- [start:start]
    # 하나도 줄이지 못하면 원래 길이가 답이다.
    best = len(s)
    # --8<-- [end:start]
    for size in range(1, len(s) // 2 + 1):
        # --8<-- [start:keep]
        length = compressed_length(s, size)
        best = min(best, length)
        # --8<-- [end:keep]
    return best
