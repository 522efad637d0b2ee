from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[2, 3, 2, 5, 3]\n1"


def turns(text: str = EXAMPLE) -> Iterator[Frame]:
    priorities, location = gen.values(text)
    n = len(priorities)
    draw.require(n <= 7, "프로세스가 7개 이하일 때만 그릴 수 있습니다.")

    def row(numbers: list[int], title: str) -> draw.Canvas:
        return draw.array(
            [priorities[number] for number in numbers],
            {numbers.index(location): "mark"} if location in numbers else {},
            title=title,
            labels=[f"{number}번" for number in numbers],
            slots=n,
            cell=38,
        )

    finished: list[int] = []
    for step in trace("solution.py", text, after=["line", "defer", "run"]):
        queue = list(step["queue"])
        if step.name == "line":
            caption = f"번호를 차례로 큐에 넣었다. {location}번을 지켜본다."
        elif step.name == "defer":
            higher = max(queue, key=lambda number: priorities[number])
            caption = (
                f"{higher}번의 우선순위가 더 높으므로 "
                f"{step['front']}번을 맨 뒤로 보낸다."
            )
        else:
            finished.append(step["front"])
            caption = (
                f"더 높은 것이 없으므로 {step['front']}번을 "
                f"{step['turn']}번째로 실행한다."
            )
            if step["front"] == location:
                caption += " 찾던 프로세스다."
        yield Frame(
            caption,
            row(queue, "큐 (왼쪽이 앞)"),
            row(finished, "실행한 순서"),
            draw.legend({"mark": "지정한 프로세스"}),
            step=step,
        )
