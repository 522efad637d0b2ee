from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace


def sums(text: str = "[7, 3, 0, 3]") -> Iterator[Frame]:
    [numbers] = gen.values(text)
    draw.require(len(numbers) <= 4, "수 4개까지만 그릴 수 있습니다.")
    for step in trace("solution.py", text, after=["pairs", "sort", "unique"]):
        values, tones = step["sums"], {}
        if step.name == "pairs":
            caption = f"자리가 다른 쌍 {len(values)}개의 합을 모은다."
        elif step.name == "sort":
            caption = "정렬한다. 같은 합이 있다면 서로 이웃이 된다."
        else:
            i = step["i"]
            tones[i] = "focus"
            if i == 0:
                caption = "첫 합은 비교할 것이 없으므로 답에 넣는다."
            elif values[i] == values[i - 1]:
                caption = "바로 앞과 같은 합이므로 건너뛴다."
            else:
                caption = "바로 앞과 다른 합이므로 답에 넣는다."
        answer = step["answer"] if step.name == "unique" else []
        yield Frame(
            caption,
            draw.array(numbers, title="numbers", labels=()),
            draw.array(values, tones, title="sums"),
            draw.array(answer, title="answer", labels=(), slots=len(values)),
            step=step,
        )
