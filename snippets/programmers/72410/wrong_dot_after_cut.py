"""자른 뒤 끝에 온 마침표를 지우지 않는다."""


def solution(new_id: str) -> str:
    new_id = new_id.lower()
    answer = ""
    for letter in new_id:
        if letter.isalnum() or letter in "-_.":
            answer += letter
    while ".." in answer:
        answer = answer.replace("..", ".")
    answer = answer.strip(".")
    if answer == "":
        answer = "a"
    answer = answer[:15]
    while len(answer) < 3:
        answer += answer[-1]
    return answer
