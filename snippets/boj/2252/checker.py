"""모든 학생이 한 번씩 나오고 모든 조건을 지키면 정답이다."""


def check(text: str, expected: str, actual: str) -> bool:
    n, _, *ends = text.split()
    words = actual.split()
    place = {word: i for i, word in enumerate(words)}
    students = {str(student) for student in range(1, int(n) + 1)}
    if len(words) != len(students) or place.keys() != students:
        return False
    return all(place[a] < place[b] for a, b in zip(ends[::2], ends[1::2]))
