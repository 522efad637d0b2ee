from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 2 8 1 9 4\n0"


def inserting() -> Iterator[Frame]:

    key = draw.legend({"done": "정렬된 부분", "focus": "방금 끼운 수"})
    for step in trace("template.py", EXAMPLE, after=["read", "insert"]):
        a = step["a"]
        if step.name == "read":
            caption = "맨 앞의 수 하나는 그 자체로 정렬되어 있다."
            tones = {0: "done"}
        else:
            i, j = step["i"], step["j"]
            tones = dict.fromkeys(range(i + 1), "done") | {j: "focus"}
            caption = f"{i}번 칸에 있던 수({a[j]})는 "
            if i == j:
                caption += "왼쪽에 더 큰 수가 없어 제자리에 남는다."
            else:
                caption += f"더 큰 수 {i - j}개를 지나 {j}번 칸에 들어간다."
        yield Frame(caption, draw.array(a, tones, cell=34), key, step=step)
