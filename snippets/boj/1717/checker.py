"""YES와 NO는 소문자로 써도 된다."""


def check(text: str, expected: str, actual: str) -> bool | str:
    answers, words = expected.upper().split(), actual.split()
    for line, (answer, word) in enumerate(zip(answers, words), 1):
        if word not in (answer, answer.lower()):
            return f"{line}번째 줄의 답은 {answer}여야 합니다."
    if len(words) != len(answers):
        return f"답은 {len(answers)}개여야 하는데 {len(words)}개입니다."
    return True
