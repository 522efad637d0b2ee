"""대괄호 안의 -가 범위가 된다."""

import re


def solution(new_id: str) -> str:
    answer = new_id.lower()
    answer = re.sub(r"[^a-z0-9.-_]", "", answer)
    answer = re.sub(r"\.+", ".", answer)
    answer = re.sub(r"^\.|\.$", "", answer)
    if answer == "":
        answer = "a"
    answer = re.sub(r"\.$", "", answer[:15])
    while len(answer) < 3:
        answer += answer[-1]
    return answer
