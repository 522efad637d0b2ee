from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "7\n[4, 2, 7, 6]\n[3, 6, 1]"


def lending(text: str = EXAMPLE) -> Iterator[Frame]:
    n, lost, reserve = gen.values(text)
    draw.require(n <= 10, "n이 10 이하일 때만 그릴 수 있습니다.")
    students = range(1, n + 1)
    key = draw.legend({"focus": "차례", "mark": "여벌 있음", "bad": "없음"})
    steps = trace("solution.py", text, after=["count", "borrow"])
    before: list[int] = []
    for step in steps:
        clothes = step["clothes"]
        tones = {i - 1: ("bad", "plain", "mark")[clothes[i]] for i in students}
        if step.name == "count":
            caption = "학생마다 가진 체육복을 센다."
            if both := sorted(set(lost) & set(reserve)):
                caption += (
                    f" 두 목록에 다 있는 {', '.join(map(str, both))}번은"
                )
                caption += " 한 벌이다."
        else:
            i = step["i"]
            tones[i - 1] = "focus"
            if clothes[i - 1] < before[i - 1]:
                caption = f"{i}번은 앞 번호인 {i - 1}번에게 빌린다."
            elif clothes[i + 1] < before[i + 1]:
                caption = f"{i}번은 앞에 여벌이 없어 {i + 1}번에게 빌린다."
            else:
                caption = f"{i}번은 이웃에 여벌이 없어 빌리지 못한다."
        if step is steps[-1]:
            dressed = sum(clothes[i] > 0 for i in students)
            caption += f" 체육복이 있는 학생은 {dressed}명이다."
        before = clothes
        row = draw.array(clothes[1:-1], tones, labels=students)
        yield Frame(caption, row, key, step=step)
