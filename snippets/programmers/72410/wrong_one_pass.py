"""이어진 마침표를 한 번만 바꾼다."""


def solution(new_id: str) -> str:
    new_id = new_id.lower()
    answer = ""
    for letter in new_id:
        if letter.isalnum() or letter in "-_.":
            answer += letter
    if ".." in answer:
        answer = answer.replace("..", ".")
    answer = answer.strip(".")
    if answer == "":
        answer = "a"
    answer = answer[:15].rstrip(".")
    while len(answer) < 3:
        answer += answer[-1]
    return answer
