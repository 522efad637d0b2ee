from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[7, 4, 7, 9, 4, 7, 7, 9]"


def collecting(text: str = EXAMPLE) -> Iterator[Frame]:
    [nums] = gen.values(text)
    draw.require(
        len(nums) * (1 + max(3, len(str(max(nums))))) <= 42,
        "10마리(번호가 길면 6마리) 이하일 때만 그릴 수 있습니다.",
    )
    steps = trace("solution.py", text, after=["add", "answer"])
    for at, step in enumerate(steps):
        kinds = sorted(step["kinds"], key=nums.index)
        picked: dict[int, str] = {}
        if step.name == "add":
            num = step["num"]
            caption = f"이번 번호는 {num}. "
            if nums.index(num) == at:
                caption += f"처음 보는 번호라서 {len(kinds)}종류가 된다."
            else:
                caption += f"이미 있으므로 그대로 {len(kinds)}종류다."
            picked[at] = "focus"
            tones = {kinds.index(num): "focus"}
        else:
            half = len(nums) // 2
            tones = dict.fromkeys(range(len(kinds[:half])), "done")
            caption = (
                f"{len(kinds)}종류가 있고 {half}마리를 고른다. "
                f"작은 쪽인 {len(tones)}종류가 답이다."
            )
        yield Frame(
            caption,
            draw.array(nums, picked, title="nums", labels=()),
            draw.array(
                kinds, tones, title="kinds", labels=(), slots=len(set(nums))
            ),
            step=step,
        )
