from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "9\n0 1 0 0 1 0 1 0 1\n3\n1 4\n2 6\n2 2"


def switches(state: list[int], tones: dict[int, str]) -> draw.Canvas:
    """1번 스위치부터 한 줄에 열 개씩 그린다."""
    n, rows = len(state) - 1, []
    for start in range(1, n + 1, 10):
        numbers = range(start, min(start + 10, n + 1))
        rows.append(
            draw.array(
                [state[i] for i in numbers],
                {i - start: tones[i] for i in numbers if i in tones},
                labels=numbers,
                slots=min(n, 10),
            )
        )
    return draw.stack(*rows)


def students(text: str = EXAMPLE) -> Iterator[Frame]:
    lines = text.splitlines()
    n, k = int(lines[0]), int(lines[2])
    draw.require(
        n <= 30 and k <= 10,
        "스위치가 30개 이하, 학생이 10명 이하일 때만 그릴 수 있습니다.",
    )
    key = draw.legend(
        {"mark": "대칭인 구간", "bad": "서로 다른 짝", "focus": "방금 뒤집음"}
    )
    sections = ["read", "multiples", "grow", "flip"]
    for step in trace("solution.py", text, after=sections):
        tones: dict[int, str] = {}
        if step.name == "read":
            caption = "처음 상태다. 칸 위의 수가 스위치 번호다."
        elif step.name == "multiples":
            x = step["x"]
            tones = dict.fromkeys(range(x, n + 1, x), "focus")
            caption = f"{x}번을 받은 남학생이 {x}의 배수 번호를 뒤집었다."
        else:
            left, right = step["left"], step["right"]
            span = f"{left}~{right}" if left < right else str(left)
            tone = "mark" if step.name == "grow" else "focus"
            tones = dict.fromkeys(range(left, right + 1), tone)
            caption = f"{step['x']}번을 받은 여학생의 구간은 {span}번이다. "
            if step.name == "flip":
                caption = f"구간의 스위치 {right - left + 1}개를 뒤집었다."
            elif left > 1 and right < n:
                tones |= {left - 1: "bad", right + 1: "bad"}
                caption += f"{left - 1}번과 {right + 1}번이 달라 멈춘다."
            else:
                caption += "줄의 끝에 닿아 멈춘다."
        yield Frame(caption, switches(step["state"], tones), key, step=step)
