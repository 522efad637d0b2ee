"""YES와 NO는 소문자로 써도 된다."""


def check(text: str, expected: str, actual: str) -> bool:
    answers, words = expected.split(), actual.split()
    return len(answers) == len(words) and all(
        word in (answer.upper(), answer.lower())
        for answer, word in zip(answers, words)
    )
