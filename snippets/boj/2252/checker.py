"""모든 학생이 한 번씩 나오고 모든 조건을 지키면 정답이다."""


def check(text: str, expected: str, actual: str) -> bool | str:
    n, _, *ends = text.split()
    students = [str(student) for student in range(1, int(n) + 1)]
    known = set(students)
    place: dict[str, int] = {}
    for i, word in enumerate(actual.split()):
        if word not in known:
            return f"{i + 1}번째 값은 1부터 {n}까지의 번호가 아닙니다."
        if word in place:
            return f"{word}번 학생이 두 번 나옵니다."
        place[word] = i
    for student in students:
        if student not in place:
            return f"{student}번 학생이 줄에 없습니다."
    for a, b in zip(ends[::2], ends[1::2]):
        if place[a] > place[b]:
            return f"{a}번이 {b}번보다 앞에 서야 하는데 뒤에 있습니다."
    return True
