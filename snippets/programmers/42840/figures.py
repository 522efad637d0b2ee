from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[2, 3, 1, 4, 2, 1, 2, 5, 2, 5]"


def grading(text: str = EXAMPLE) -> Iterator[Frame]:
    (answers,) = gen.values(text)
    n = len(answers)
    draw.require(n <= 12, "문제가 12개 이하일 때만 그릴 수 있습니다.")
    *steps, last = trace("solution.py", text, after=["grade", "winners"])
    rows = [answers] + [[None] * n for _ in range(3)]
    tones: dict[tuple[int, int], str] = {}
    key = draw.legend({"done": "맞힌 문제"})

    def sheet() -> draw.Canvas:
        names = ["정답", "1번", "2번", "3번"]
        return draw.grid(rows, tones, row_labels=names, col_labels=range(n))

    score = 0
    for step in steps:
        who, i, pattern = step["who"], step["i"], step["pattern"]
        rows[who + 1][i] = pattern[i % len(pattern)]
        if step["scores"][who] > score:
            tones[who + 1, i] = "done"
        score = step["scores"][who]
        if i == n - 1:
            again = f"{len(pattern)}번 문제에서 패턴의 처음으로 돌아간다. "
            yield Frame(
                f"{who + 1}번 학생을 채점한다. "
                + (again if n > len(pattern) else "")
                + f"맞힌 문제는 {score}개다.",
                sheet(),
                draw.label(f"scores = {step['scores']}"),
                key,
                step=step,
            )
            score = 0
    winners = ", ".join(f"{who}번" for who in last["winners"])
    yield Frame(
        f"최고점은 {last['best']}점이고, 그 점수를 받은 학생은 {winners}이다.",
        sheet(),
        draw.label(f"scores = {last['scores']}"),
        key,
        step=last,
    )
