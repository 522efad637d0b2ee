from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace


def candidates(text: str = "[8, 1, 12, 2, 5, 0]") -> Iterator[Frame]:
    [given] = gen.values(text)
    n = len(given)
    draw.require(
        n <= 8 and max(given) <= 99,
        "99번 이하로 인용된 논문 8편까지만 그릴 수 있습니다.",
    )
    for step in trace("solution.py", text, after=["sort", "check"]):
        citations, tones = step["citations"], {}
        if step.name == "sort":
            caption = "오름차순으로 정렬한다. 많이 인용된 논문이 뒤에 모인다."
        else:
            h = step["h"]
            least = citations[n - h]
            tones = dict.fromkeys(range(n - h, n), "mark") | {n - h: "focus"}
            caption = f"h = {h}. 뒤의 {h}편에서 가장 적은 인용은 {least}번. "
            if least >= h:
                caption += f"{h}번 이상이므로 답은 {h}이다."
            else:
                caption += f"{h}번에 못 미친다."
                if h == 1:
                    caption += " 남은 후보가 없으므로 답은 0이다."
        yield Frame(
            caption,
            draw.array(citations, tones, title="citations"),
            draw.legend({"focus": "n - h번 칸", "mark": "그 뒤의 논문"}),
            step=step,
        )
