from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n-20 -9 -4 2 10 15 27"


def closing_in(text: str = EXAMPLE) -> Iterator[Frame]:
    words = text.split()[1:]
    cell = max(28, 8 + 8 * max(map(len, words)))
    draw.require(
        cell * len(words) <= 320,
        "수가 많거나 길어서 배열을 한 줄에 그릴 수 없습니다.",
    )
    key = {"focus": "남길 수", "bad": "버릴 수", "muted": "앞에서 버림"}
    for step in trace("solution.py", text, before="move"):
        a, left, right = step["a"], step["left"], step["right"]
        total, (small, large) = step["total"], step["pair"]
        tones = {i: "muted" for i in range(len(a)) if not left <= i <= right}
        tones |= {left: "focus", right: "focus"}
        tones[left if total < 0 else right] = "bad"
        caption = f"두 수의 합은 {total}이다. "
        if (small, large) == (a[left], a[right]):
            caption += "지금까지 가장 0에 가깝다. "
        if total < 0:
            caption += "음수이므로 왼쪽 수를 버린다."
        else:
            caption += "0 이상이므로 오른쪽 수를 버린다."
        if right - left == 1:
            caption += f" 남은 쌍이 없어 답은 {small} {large}이다."
        ends = {"left": left, "right": right}
        yield Frame(
            caption,
            draw.array(a, tones, pointers=ends, labels=(), cell=cell),
            draw.legend(key),
            draw.label(f"pair = {small, large}"),
            draw.label(f"best = {step['best']}"),
            step=step,
        )
