"""비었는지 보지 않고 첫 글자를 읽는다."""


def solution(new_id: str) -> str:
    new_id = new_id.lower()
    answer = ""
    for letter in new_id:
        if letter.isalnum() or letter in "-_.":
            answer += letter
    while ".." in answer:
        answer = answer.replace("..", ".")
    if answer[0] == ".":
        answer = answer[1:]
    answer = answer.rstrip(".")
    if answer == "":
        answer = "a"
    answer = answer[:15].rstrip(".")
    while len(answer) < 3:
        answer += answer[-1]
    return answer
