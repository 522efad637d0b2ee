"""조이스틱: 글자는 가까운 쪽으로 돌리고, 건너뛸 A 구간은 모두 해 본다."""


def solution(name: str) -> int:
    n = len(name)
    # --8<-- [start:letters]
    changes = 0
    for letter in name:
        up = ord(letter) - ord("A")
        changes += min(up, 26 - up)
    # --8<-- [end:letters]
    moves = n - 1
    for right in range(n):
        # --8<-- [start:route]
        after = right + 1
        while after < n and name[after] == "A":
            after += 1
        left = n - after
        moves = min(moves, 2 * right + left, 2 * left + right)
        # --8<-- [end:route]
    return changes + moves
