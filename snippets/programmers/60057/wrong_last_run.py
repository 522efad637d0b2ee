"""마지막 묶음을 더하지 않는다."""


def run_cost(piece: str, count: int) -> int:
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
    return length


def solution(s: str) -> int:
    best = len(s)
    for size in range(1, len(s) // 2 + 1):
        length = compressed_length(s, size)
        best = min(best, length)
    return best
