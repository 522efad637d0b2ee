from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    ["I 5", "I 2", "I 8", "D 1", "I 9", "D -1", "D -1", "I -3"]
)


def row(
    title: str, values: list[int], count: dict[int, int], slots: int
) -> draw.Canvas:
    tones = {i: "bad" for i, x in enumerate(values) if count[x] == 0}
    return draw.array(
        values, tones, title=title, labels=(), slots=slots, cell=36
    )


def two_heaps(text: str = EXAMPLE) -> Iterator[Frame]:
    [operations] = gen.values(text)
    inserted = [int(op[2:]) for op in operations if op[0] == "I"]
    draw.require(
        1 <= len(inserted) <= 8 and all(-99 <= x <= 999 for x in inserted),
        "-99~999의 수를 1~8번 넣을 때만 그릴 수 있습니다.",
    )
    held = 0
    sections = ["insert", "delete", "clean"]
    for step in trace("solution.py", text, after=sections):
        count = step["count"]
        rising = sorted(step["min_heap"])
        falling = [-x for x in sorted(step["max_heap"])]
        dropped = held - len(rising) - len(falling)
        held = len(rising) + len(falling)
        if step.name == "insert":
            caption = f"{step['operation']}: 두 힙에 모두 넣는다."
        elif step.name == "delete":
            end = "최댓값" if step["x"] == 1 else "최솟값"
            caption = (
                f"{step['operation']}: {end} {step['value']}의 개수를 "
                "하나 줄인다. 힙은 아직 그대로다."
            )
        elif dropped:
            caption = f"루트의 count가 0인 동안 꺼낸다. {dropped}개를 버렸다."
        else:
            caption = "같은 값이 아직 남아 있어 버릴 것이 없다."
        values = sorted(count)
        yield Frame(
            caption,
            row("최소 힙", rising, count, len(inserted)),
            row("최대 힙", falling, count, len(inserted)),
            draw.array(
                [count[x] for x in values],
                title="count",
                labels=values,
                slots=len(inserted),
                cell=36,
            ),
            draw.legend({"bad": "지웠지만 힙에 남은 값"}),
            step=step,
        )
