"""정의대로, 올바른 문자열을 (A)B 꼴로 나누는 방법을 모두 해 본다."""


def solution(s: str) -> bool:
    if not s:
        return True
    return s[0] == "(" and any(
        s[i] == ")" and solution(s[1:i]) and solution(s[i + 1 :])
        for i in range(1, len(s), 2)
    )
