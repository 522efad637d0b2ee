"""신규 아이디 추천: 일곱 단계를 적힌 순서대로 옮긴다."""


def solution(new_id: str) -> str:
    # --8<-- [start:lower]
    # 1단계
    new_id = new_id.lower()
    # --8<-- [end:lower]
    # --8<-- [start:keep]
    # 2단계
    answer = ""
    for letter in new_id:
        if letter.isalnum() or letter in "-_.":
            answer += letter
    # --8<-- [end:keep]
    # --8<-- [start:merge]
    # 3단계
    while ".." in answer:
        answer = answer.replace("..", ".")
    # --8<-- [end:merge]
    # --8<-- [start:trim]
    # 4단계
    answer = answer.strip(".")
    # --8<-- [end:trim]
    # --8<-- [start:fill]
    # 5단계
    if answer == "":
        answer = "a"
    # --8<-- [end:fill]
    # --8<-- [start:cut]
    # 6단계
    answer = answer[:15].rstrip(".")
    # --8<-- [end:cut]
    # --8<-- [start:pad]
    # 7단계
    while len(answer) < 3:
        answer += answer[-1]
    # --8<-- [end:pad]
    return answer
