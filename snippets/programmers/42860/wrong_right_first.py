"""왼쪽을 먼저 다녀오는 길을 빠뜨린다."""


def solution(name: str) -> int:
    n = len(name)
    changes = 0
    for letter in name:
        up = ord(letter) - ord("A")
        changes += min(up, 26 - up)
    moves = n - 1
    for right in range(n):
        after = right + 1
        while after < n and name[after] == "A":
            after += 1
        left = n - after
        moves = min(moves, 2 * right + left)
    return changes + moves
