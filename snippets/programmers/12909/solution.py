"""올바른 괄호: 스택 대신 그 높이만 센다."""


def solution(s: str) -> bool:
    # 아직 닫히지 않은 (의 개수
    depth = 0
    for char in s:
        # --8<-- [start:move]
        if char == "(":
            depth += 1
        else:
            depth -= 1
        # --8<-- [end:move]
        # 뒤에 오는 (는 짝이 못 된다.
        if depth < 0:
            # --8<-- [start:unmatched]
            return False
            # --8<-- [end:unmatched]
    # --8<-- [start:finish]
    return depth == 0
    # --8<-- [end:finish]
