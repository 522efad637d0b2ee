"""매번 가장 가까운 고칠 글자로 간다."""


def solution(name: str) -> int:
    n = len(name)
    changes = 0
    for letter in name:
        up = ord(letter) - ord("A")
        changes += min(up, 26 - up)
    moves = 0
    cursor = 0
    todo = [i for i in range(n) if name[i] != "A"]
    while todo:
        nearest, best = 0, n
        for i in todo:
            gap = min(abs(i - cursor), n - abs(i - cursor))
            if gap < best:
                nearest, best = i, gap
        moves += best
        cursor = nearest
        todo.remove(nearest)
    return changes + moves
