from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3 60\n75 40 90\nmina\njun\nsora"


def reading(text: str = EXAMPLE) -> Iterator[Frame]:
    lines = text.splitlines()
    draw.require(len(lines) <= 6, "학생이 4명 이하일 때만 그릴 수 있습니다.")
    steps = trace("template.py", text, after=["head", "row", "name", "write"])
    for at, step in enumerate(steps):
        if step.name == "head":
            caption = "첫 줄을 공백에서 잘라 정수 둘로 바꾼다."
            made = f"n = {step['n']}, cut = {step['cut']}"
        elif step.name == "row":
            caption = "둘째 줄의 정수들을 차례로 담는다."
            made = f"scores = {step['scores']}"
        elif step.name == "name":
            caption = "다음 줄의 이름을 읽어 저장한다."
            made = f"names = {step['names']}"
        else:
            caption = "다 읽었다. 합격자를 구해 한 줄에 한 명씩 출력한다."
            made = f"passed = {step['passed']}"
        picture = draw.Canvas(180, 28 * len(lines), f"입력 {lines}.")
        for i, line in enumerate(lines):
            tone = "done" if i < at else "focus" if i == at else "plain"
            picture.rect(0, 28 * i, 180, 24, tone, label=line)
        key = draw.legend({"focus": "방금 읽은 줄", "done": "읽은 줄"})
        yield Frame(caption, picture, key, draw.label(made), step=step)
