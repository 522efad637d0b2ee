from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "12 40 33 27 9\n17\n3 7\ntea"


def buckets() -> Iterator[Frame]:

    steps = trace("template.py", EXAMPLE, after="put", returns="contains")
    depth = max(map(len, steps[-1]["table"]))
    for step in steps:
        table, key = step["table"], step["key"]
        at = key % len(table)
        caption = f"{key} % {len(table)} = {at}이므로 {at}번 칸"
        if step.event == "return":
            tones = {(r, at): "mark" for r in range(depth)}
            caption += f"만 본다. 찾는 키가 {'있' if step.value else '없'}다."
        else:
            tones = {(len(table[at]) - 1, at): "focus"}
            caption += "에 넣는다."
            if len(table[at]) > 1:
                caption += " 먼저 온 키가 있어 그 뒤에 붙인다."
        rows = [
            [keys[r] if r < len(keys) else None for keys in table]
            for r in range(depth)
        ]
        labels = [f"{i}번 칸" for i in range(len(table))]
        yield Frame(
            caption,
            draw.grid(rows, tones, col_labels=labels, cell=50),
            draw.legend({"focus": "넣은 키", "mark": "찾아본 칸"}),
            step=step,
        )
