"""or의 오른쪽에 비교 없이 글자만 쓴다."""


def solution(s: str) -> bool:
    p_count = 0
    y_count = 0
    for letter in s:
        if letter == "p" or "P":  # noqa: SIM222
            p_count += 1
        elif letter == "y" or "Y":  # noqa: SIM222
            y_count += 1
    return p_count == y_count
