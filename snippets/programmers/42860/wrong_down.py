"""A에서 Z로 넘어가는 한 번을 세지 않는다."""


def solution(name: str) -> int:
    n = len(name)
    changes = 0
    for letter in name:
        up = ord(letter) - ord("A")
        changes += min(up, ord("Z") - ord(letter))
    moves = n - 1
    for right in range(n):
        after = right + 1
        while after < n and name[after] == "A":
            after += 1
        left = n - after
        moves = min(moves, 2 * right + left, 2 * left + right)
    return changes + moves
