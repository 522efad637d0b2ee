from collections.abc import Iterator

from haeseol import Frame, draw, trace


def remainders() -> Iterator[Frame]:
    for step in trace("solution.py", "84 30", calls="gcd", after="shrink"):
        a, b = step["a"], step["b"]
        tones = {1: "focus"} if b else {0: "done"}
        picture = draw.array([a, b], tones, labels="ab", cell=56)
        yield Frame(f"지금의 쌍은 ({a}, {b})", picture, step=step)
