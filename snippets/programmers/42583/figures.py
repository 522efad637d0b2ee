from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "4\n9\n[4, 3, 5, 1, 7]"
LIMITS = "트럭 6대, 한도 99, 답 15까지만 그릴 수 있습니다."


def timeline(text: str = EXAMPLE) -> Iterator[Frame]:
    length, weight, trucks = gen.values(text)
    draw.require(len(trucks) <= 6 and weight <= 99, LIMITS)
    steps = trace("solution.py", text, after=["tick", "wait", "enter"])
    end = steps[-1]["now"] + length
    draw.require(end <= 15, LIMITS)
    seconds = range(1, end + 1)
    starts: list[int] = []
    earlier = 0
    for step in steps:
        now, load, truck = step["now"], step["load"], step["truck"]
        if step.name == "enter":
            starts.append(now)
            caption = (
                f"무게 {truck}인 트럭이 {now}초에 오른다. "
                f"내리는 시각은 {now + length}초다."
            )
            if step is steps[-1]:
                caption += " 마지막 트럭이므로 이것이 답이다."
        elif not starts:
            continue
        else:
            how = "가 된다" if step.name == "tick" else "로 건너뛴다"
            caption = f"{now}초{how}. "
            if load < earlier:
                caption += f"무게 {earlier - load}인 트럭이 내린다. "
            caption += f"다음 트럭을 더하면 {load} + {truck}"
            if load + truck > weight:
                caption += f" > {weight}이므로 기다려야 한다."
            else:
                caption += f" ≤ {weight}이므로 오를 수 있다."
        earlier = load
        rows = [[None] * end for _ in trucks]
        tones = {}
        for row, start in enumerate(starts):
            for second in range(start, start + length):
                rows[row][second - 1] = trucks[row]
                is_off = start + length <= now
                tones[row, second - 1] = "done" if is_off else "mark"
        queue = ", ".join(f"({t}초, {w})" for t, w in step["bridge"])
        yield Frame(
            caption,
            draw.grid(
                rows,
                tones,
                col_labels=seconds,
                boxes=[((0, now - 1), (len(trucks) - 1, now - 1), "focus")],
                cell=23,
            ),
            draw.label(f"큐: {queue or '비어 있음'}"),
            draw.label(f"now = {now}, load = {load}"),
            draw.legend({"mark": "다리 위", "done": "내린 트럭"}),
            step=step,
        )
