"""신규 아이디 추천: 지우고 줄이는 단계를 정규 표현식으로 쓴다."""

import re


def solution(new_id: str) -> str:
    answer = new_id.lower()
    answer = re.sub(r"[^a-z0-9_.-]", "", answer)
    answer = re.sub(r"\.+", ".", answer)
    answer = re.sub(r"^\.|\.$", "", answer)
    if answer == "":
        answer = "a"
    answer = re.sub(r"\.$", "", answer[:15])
    while len(answer) < 3:
        answer += answer[-1]
    return answer
