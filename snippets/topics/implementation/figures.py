from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "aaabcc\n09:50\na..b\n0 1"


def runs() -> Iterator[Frame]:

    key = draw.legend({"focus": "세고 있는 묶음", "done": "끝난 묶음"})
    for step in trace("template.py", EXAMPLE, after=["compare", "last"]):
        lengths, length = step["lengths"], step["length"]
        end = sum(lengths)
        tones = dict.fromkeys(range(end), "done")
        if step.name == "last":
            caption = "글자가 끝났다. 세고 있던 마지막 묶음의 길이를 저장한다."
        else:
            tones |= dict.fromkeys(range(end, end + length), "focus")
            caption = f"{step['i']}번 글자가 앞 글자와 "
            if length > 1:
                caption += f"같다. 묶음이 {length}글자가 된다."
            else:
                caption += "다르다. 길이를 저장하고 1부터 다시 센다."
        yield Frame(
            caption,
            draw.array(step["word"], tones),
            draw.label(f"length = {length}, lengths = {lengths}"),
            key,
            step=step,
        )
        if step.name == "last":
            # main은 같은 단어로 run_lengths를 한 번 더 부른다.
            return


def around() -> Iterator[Frame]:
    key = draw.legend({"mark": "가운데 칸", "focus": "더한 이웃"})
    for step in trace("template.py", EXAMPLE, after="step"):
        grid, near = step["grid"], (step["nr"], step["nc"])
        rows, cols = range(step["n"]), range(step["m"])
        tones = {(step["r"], step["c"]): "mark"}
        side = ["위", "아래", "왼쪽", "오른쪽"][step["d"]]
        caption = f"{side} {near} 칸은 "
        if near[0] in rows and near[1] in cols:
            tones[near] = "focus"
            caption += "격자 안이므로 더한다."
        else:
            caption += "격자 밖이므로 건너뛴다."
        yield Frame(
            caption,
            draw.grid(grid, tones, row_labels=rows, col_labels=cols, cell=40),
            draw.label(f"total = {step['total']}"),
            key,
            step=step,
        )
