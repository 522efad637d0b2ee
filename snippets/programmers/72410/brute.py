"""단계를 따르지 않고, 마침표 사이의 조각들을 모아 다시 잇는다."""

from string import ascii_lowercase, ascii_uppercase, digits


def solution(new_id: str) -> str:
    kept = {c: c for c in ascii_lowercase + digits + "-_"}
    kept.update(zip(ascii_uppercase, ascii_lowercase))
    pieces = ["".join(kept.get(c, "") for c in p) for p in new_id.split(".")]
    whole = ".".join(piece for piece in pieces if piece) or "a"
    return next(
        whole[:length].ljust(3, whole[length - 1])
        for length in range(min(15, len(whole)), 0, -1)
        if whole[length - 1] != "."
    )
